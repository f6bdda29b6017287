import type { Rule } from '../../../../model/finding.js';
import { quote } from '../../../../model/text.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { membershipOf } from '../group-names.js';
import { NODE_GROUPS_SOURCE } from '../node-groups.js';
import { GROUPS, groupsInForce } from '../selection.js';
import { groupHint } from '../why-empty.js';

export const unknownNodeGroup: Rule<LoadBalancer> = {
  id: 'aws/unknown-node-group',
  summary: 'A listed node group that has no node. A warning, since it may be scaled to zero.',
  source: NODE_GROUPS_SOURCE,
  check(lb, report) {
    const { facts, config } = lb.context;
    const groups = lb.derive(groupsInForce);
    if (!groups || !facts.nodes?.size) return;
    const { unknown, members } = membershipOf(groups, facts.nodes, config);
    for (const name of unknown) {
      report({
        severity: 'warning',
        path: lb.path(GROUPS),
        cause: name,
        message: `${lb.label(GROUPS)}: no node is in the group ${quote(name)}, so ${members.length > 0 ? 'it adds' : 'the load balancer has'} no targets until one joins.`,
        remedy: groupHint(name, lb, facts.nodes),
      });
    }
  },
};
