/** Go's standard library, as far as controllers use it on annotation values. Undefined is Go's error. */

const TRUE = new Set(['1', 't', 'T', 'TRUE', 'true', 'True']);
const FALSE = new Set(['0', 'f', 'F', 'FALSE', 'false', 'False']);

/** strconv.ParseBool */
export const parseBool = (text: string): boolean | undefined =>
  TRUE.has(text) ? true : FALSE.has(text) ? false : undefined;

const DECIMAL = /^[+-]?\d+$/;

/** strconv.ParseInt in base 10; with 64 bits it is strconv.Atoi. */
export function parseInteger(text: string, bits = 64): number | undefined {
  if (!DECIMAL.test(text)) return undefined;
  const value = Number(text);
  const limit = bits === 64 ? 2 ** 63 : 2 ** (bits - 1);
  return value >= -limit && value < limit ? value + 0 : undefined;
}

const SECONDS: Readonly<Record<string, number>> = {
  ns: 1e-9,
  us: 1e-6,
  µs: 1e-6,
  μs: 1e-6,
  ms: 1e-3,
  s: 1,
  m: 60,
  h: 3600,
};
const DURATION_TERM = /(\d+(?:\.\d*)?|\.\d+)(ns|us|\u00b5s|\u03bcs|ms|s|m|h)/y;
const LONGEST_DURATION = 2 ** 63 / 1e9;

/** time.ParseDuration, in seconds. */
export function parseDuration(text: string): number | undefined {
  const terms = text.replace(/^[+-]/, '');
  if (terms === '0') return 0;
  let seconds = 0;
  DURATION_TERM.lastIndex = 0;
  do {
    const term = DURATION_TERM.exec(terms);
    if (!term) return undefined;
    seconds += Number(term[1]) * (SECONDS[term[2] ?? ''] ?? NaN);
  } while (DURATION_TERM.lastIndex < terms.length);
  if (seconds > LONGEST_DURATION) return undefined;
  return text.startsWith('-') ? -seconds : seconds;
}
