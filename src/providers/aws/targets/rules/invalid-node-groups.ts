import { Invalid } from '../../../../grammar/spec.js';
import type { Rule } from '../../../../model/finding.js';
import { quote } from '../../../../model/text.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { listedGroups } from '../group-names.js';
import { hasOwnSelector, NODE_GROUPS_SOURCE } from '../node-groups.js';
import { GROUPS, SELECTOR, translatesGroups } from '../selection.js';

export const invalidNodeGroups: Rule<LoadBalancer> = {
  id: 'aws/invalid-node-groups',
  summary:
    'A node-groups annotation that cannot be translated: it is no list of names, or the Service has a target-node-labels of its own.',
  source: NODE_GROUPS_SOURCE,
  check(lb, report) {
    const groups = translatesGroups(lb) ? listedGroups(lb.service) : undefined;
    if (!groups) return;
    const path = lb.path(GROUPS);
    if (groups instanceof Invalid) {
      for (const { text, expected } of groups.faults) {
        report({
          severity: 'error',
          path,
          cause: text,
          message: `${lb.label(GROUPS)}: ${quote(text)} is not ${expected}, so it narrows nothing.`,
          remedy: 'Write names with commas between them, such as "ml-cpu,ml-gpu".',
        });
      }
    } else if (hasOwnSelector(lb.service)) {
      report({
        severity: 'error',
        path,
        cause: SELECTOR,
        message: `${lb.label(GROUPS)} and ${lb.label(SELECTOR)} are both set, which is ambiguous: ${lb.controller.name} would follow the labels and ignore the groups.`,
        remedy: `Remove ${lb.key(SELECTOR)}, or remove ${lb.key(GROUPS)}.`,
      });
    }
  },
};
