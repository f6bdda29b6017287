import type { Rule } from '../../../../model/finding.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { derivedLabel, labelledNodes, MOST_DERIVED_LABELS } from '../derived-label.js';
import { NODE_GROUPS_SOURCE } from '../node-groups.js';
import { GROUPS, groupsInForce } from '../selection.js';

export const nodeGroupsCap: Rule<LoadBalancer> = {
  id: 'aws/node-groups-cap',
  summary: `A new list of node groups in a cluster that has ${MOST_DERIVED_LABELS} derived labels already.`,
  source: NODE_GROUPS_SOURCE,
  check(lb, report) {
    const { nodes } = lb.context.facts;
    const groups = lb.derive(groupsInForce);
    if (!groups || !nodes) return;
    const placed = labelledNodes(nodes);
    if (placed.size < MOST_DERIVED_LABELS || placed.has(derivedLabel(groups))) return;
    report({
      severity: 'error',
      path: lb.path(GROUPS),
      cause: groups.join(),
      message: `${lb.label(GROUPS)} needs a node label of its own, and the cluster is at the cap of ${MOST_DERIVED_LABELS}, so no node would be labelled.`,
      remedy: 'Use the same list of groups as another Service, or remove a list that is no longer needed.',
    });
  },
};
