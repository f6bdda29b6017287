import { Unreadable } from '../carriers/decode.js';
import type { Rule } from '../model/finding.js';
import type { Located } from '../model/located.js';
import { figure } from '../model/text.js';

const MOST_LINES = 5000;

/** No cloud-config comes near this, even with a bundle of certificates in it. */
export const pastLineLimit = ({ text, at }: Located): Unreadable | undefined =>
  text.split('\n', MOST_LINES + 1).length > MOST_LINES
    ? new Unreadable(at, `is longer than the limit of ${figure(MOST_LINES)} lines`, true)
    : undefined;

export const unreadable: Rule<Unreadable> = {
  id: 'cloud-config/unreadable',
  summary: 'A cloud-config cannot be decoded, or is past the limit of 5,000 lines or 1 MiB decoded.',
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
