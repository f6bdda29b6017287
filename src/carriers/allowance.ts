import type { Located, Location } from '../model/located.js';
import { figure } from '../model/text.js';
import type { YamlLimits } from '../yaml/parse.js';
import { Unreadable } from './decode.js';
import type { Field } from './field.js';
import type { Reading } from './launch.js';

export const MOST_WORDS = 20_000;
const MOST_FILES = 30;
const MOST_SETTINGS = 5000;
/** All that a ConfigMap or a Secret can hold. */
const MOST_CHARACTERS = 1024 * 1024;

/** A line that is not blank or a comment, or a further item on it. */
const SETTING = /^[ \t]*[^\s#;]|,(?![ \t]*$)/gm;

/** An object may embed many texts, so each gets less than a file of its own. */
export const EMBEDDED_YAML: YamlLimits = { values: MOST_SETTINGS, reparsed: 256 * 1024 };

const past = (at: Location, limit: string): Unreadable =>
  new Unreadable({ ...at, sensitive: true }, `is past the limit of ${limit} for one object`, true);

/** Counts a file that is about to be parsed, and refuses it if the object's files are then past a limit. */
export type Allowance = (file: Located) => Unreadable | undefined;

/** Use one for each object. */
export function createAllowance(): Allowance {
  let [files, settings, characters] = [0, 0, 0];
  return ({ text, at }) => {
    if (++files > MOST_FILES) return past(at, `${MOST_FILES} files`);
    if ((characters += text.length) > MOST_CHARACTERS) return past(at, '1 MiB');
    const found = text.matchAll(SETTING);
    while (settings <= MOST_SETTINGS && !found.next().done) settings++;
    return settings > MOST_SETTINGS ? past(at, `${figure(MOST_SETTINGS)} settings`) : undefined;
  };
}

/** Counts each value, and each word or item of a string, since any of them may become a flag, a gate or a taint. */
function hasTooManyWords(root: unknown): boolean {
  const pending = [root];
  let left = MOST_WORDS;
  for (const value of pending) {
    const inner: unknown[] = typeof value === 'object' && value !== null ? Object.values(value) : [];
    left -= typeof value === 'string' ? value.split(/[\s,]+/, MOST_WORDS + 2).length - 1 : inner.length;
    if (left < 0) return true;
    for (const item of inner) pending.push(item);
  }
  return false;
}

/** Whether settings are past the limit on words, which is then noted. Ask before reading them. */
export function refusesWords(settings: Field, reading: Reading): boolean {
  const refused = hasTooManyWords(settings.value);
  if (refused) reading.unreadable.push(past(settings.locate(), `${figure(MOST_WORDS)} words`));
  return refused;
}
