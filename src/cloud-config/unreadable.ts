import { Unreadable } from '../carriers/decode.js';
import type { Rule } from '../model/finding.js';
import type { Located } from '../model/located.js';
import { figure } from '../model/text.js';

const MOST_LINES = 5000;
const MOST_CHARACTERS = 256 * 1024;

/** No cloud-config comes near these, even with certificates in it. */
export const pastLimit = ({ text, at }: Located): Unreadable | undefined =>
  text.length > MOST_CHARACTERS || text.split('\n', MOST_LINES + 1).length > MOST_LINES
    ? new Unreadable(at, `is longer than the limit of ${figure(MOST_LINES)} lines or 256 KiB`, true)
    : undefined;

export const unreadable: Rule<Unreadable> = {
  id: 'cloud-config/unreadable',
  summary: 'A cloud-config cannot be decoded, or is past the limit of 5,000 lines or 256 KiB.',
  source: 'ccm-guard src/carriers/decode.ts createDecoder',
  check({ at, reason, tooLarge }, report) {
    report({
      ...at,
      sensitive: true,
      cause: reason,
      severity: 'warning',
      message: `The cloud-config ${reason}, so it was not checked.`,
      remedy: tooLarge ? 'Keep only what its readers need in it.' : 'Encode it again, or give it as plain text.',
    });
  },
};
