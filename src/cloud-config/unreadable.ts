import type { Unreadable } from '../carriers/decode.js';
import type { Rule } from '../model/finding.js';

export const unreadable: Rule<Unreadable> = {
  id: 'cloud-config/unreadable',
  summary: 'A cloud-config cannot be decoded, or is past a limit on size.',
  source: 'ccm-guard src/carriers/decode.ts createDecoder',
  check({ at, reason, tooLarge }, report) {
    report({
      ...at,
      sensitive: true,
      cause: reason,
      severity: tooLarge ? 'error' : 'warning',
      message: `The cloud-config ${reason}, so it cannot be checked.`,
      remedy: tooLarge ? 'Keep only what its readers need in it.' : 'Encode it again, or give it as plain text.',
    });
  },
};
