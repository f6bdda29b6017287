import { MOST_WORDS } from '../../carriers/allowance.js';
import type { Field } from '../../carriers/field.js';
import type { Rule } from '../../model/finding.js';
import { figure } from '../../model/text.js';

/** Each is judged against the whole pod. */
export const MOST_CCMS = 10;

export const tooLarge: Rule<Field> = {
  id: 'workload/too-large',
  summary: 'A pod is past the limit on arguments or on CCM containers.',
  source: 'ccm-guard src/carriers/containers.ts hasTooManyArguments',
  check(pod, report) {
    report({
      ...pod.locate(['containers']),
      severity: 'error',
      cause: '',
      message: `The pod is past the limit of ${figure(MOST_WORDS)} arguments or ${MOST_CCMS} CCM containers, so it cannot be checked.`,
      remedy: 'Split it, or pass the arguments in a file.',
    });
  },
};
