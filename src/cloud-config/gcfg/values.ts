import { parseDuration } from '../../grammar/go.js';

export type ValueType = 'string' | 'word' | 'list' | 'bool' | 'int' | 'int32' | 'uint' | 'duration';

const TRUE = /^(?:true|yes|on|1)$/i;
const FALSE = /^(?:false|no|off|0)$/i;

/** types.ParseBool. A key with no `=` is true. */
export function parseSwitch(value: string | undefined): boolean | undefined {
  if (value === undefined || TRUE.test(value)) return true;
  return FALSE.test(value) ? false : undefined;
}

const INTEGER = /^\p{White_Space}*(?:([+-]?)0*(\d{1,20})|(-?)(0x(?:_?[\da-fA-F]){1,64}))\p{White_Space}*$/u;

/** types.ParseInt: decimal even after a leading zero, or hexadecimal after `0x`. An unsigned type takes no sign. */
function isInteger(value: string, bits: number, signed: boolean): boolean {
  const match = INTEGER.exec(value);
  if (!match) return false;
  const sign = match[1] ?? match[3];
  const magnitude = BigInt((match[2] ?? match[4] ?? '').replaceAll('_', ''));
  const number = sign === '-' ? -magnitude : magnitude;
  return signed ? BigInt.asIntN(bits, number) === number : !sign && BigInt.asUintN(bits, number) === number;
}

interface Type {
  readonly wanted: string;
  /** Undefined is a key with no `=`. */
  accepts(value: string | undefined): boolean;
}

/** What set.go stores in each Go type. */
export const TYPES: Readonly<Record<ValueType, Type>> = {
  string: { wanted: 'text', accepts: (value) => value !== undefined },
  // A named string type is read with fmt.Sscanf.
  word: { wanted: 'one word', accepts: (value = '') => /^[^\S\n]*\S+[^\S\n]*$/.test(value) },
  list: { wanted: 'text', accepts: () => true },
  bool: { wanted: 'true or false (or yes, no, on, off, 1, 0)', accepts: (value) => parseSwitch(value) !== undefined },
  int: { wanted: 'a whole number', accepts: (value = '') => isInteger(value, 64, true) },
  int32: { wanted: 'a whole number of 32 bits', accepts: (value = '') => isInteger(value, 32, true) },
  uint: { wanted: 'a whole number with no sign', accepts: (value = '') => isInteger(value, 64, false) },
  duration: {
    wanted: 'a duration with a unit, such as 5s',
    accepts: (value = '') => parseDuration(value) !== undefined,
  },
};
