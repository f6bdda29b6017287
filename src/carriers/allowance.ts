import type { Located } from '../model/located.js';
import { figure } from '../model/text.js';
import type { YamlLimits } from '../yaml/parse.js';
import { Unreadable } from './decode.js';

const MOST_FILES = 30;
const MOST_SETTINGS = 5000;
/** All that a ConfigMap or a Secret can hold. */
const MOST_CHARACTERS = 1024 * 1024;

/** A line that is not blank or a comment, or a further item on it. */
const SETTING = /^[ \t]*[^\s#;]|,(?![ \t]*$)/gm;

/** An object may embed many texts, so each gets less than a file of its own. */
export const EMBEDDED_YAML: YamlLimits = { values: MOST_SETTINGS, reparsed: MOST_CHARACTERS };

/** Counts a file that is about to be parsed, and refuses it if the object's files are then past a limit. */
export type Allowance = (file: Located) => Unreadable | undefined;

/** Use one for each object. */
export function createAllowance(): Allowance {
  let [files, settings, characters] = [0, 0, 0];
  return ({ text, at }) => {
    const past = (limit: string) =>
      new Unreadable({ ...at, sensitive: true }, `is past the limit of ${limit} for one object`, true);
    if (++files > MOST_FILES) return past(`${MOST_FILES} files`);
    if ((characters += text.length) > MOST_CHARACTERS) return past('1 MiB');
    const found = text.matchAll(SETTING);
    while (settings <= MOST_SETTINGS && !found.next().done) settings++;
    return settings > MOST_SETTINGS ? past(`${figure(MOST_SETTINGS)} settings`) : undefined;
  };
}
