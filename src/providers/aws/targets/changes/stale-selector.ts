import type { Rule } from '../../../../model/finding.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import type { Change } from '../../../../service/provider.js';
import { derivedLabel, derivedSelector, lacking, SELECTOR_KEY } from '../derived-label.js';
import { membershipOf } from '../group-names.js';
import { NODE_GROUPS_SOURCE } from '../node-groups.js';
import { GROUPS, groupsInForce, SELECTOR } from '../selection.js';

function isOnEveryNode(groups: readonly string[], { context: { facts, config } }: LoadBalancer): boolean {
  return !facts.nodes || lacking(membershipOf(groups, facts.nodes, config).members, derivedLabel(groups)).length === 0;
}

export const staleSelector: Rule<Change> = {
  id: 'aws/stale-selector',
  summary: 'An update that moves a live load balancer to a derived label that is not on all the nodes of its groups.',
  source: NODE_GROUPS_SOURCE,
  check({ before, after, service }, report) {
    const groups = after?.provider.id === 'aws' ? after.derive(groupsInForce) : undefined;
    const selector = groups && service.annotation(SELECTOR_KEY);
    if (!after || !groups || selector === undefined || selector === before.service.annotation(SELECTOR_KEY)) return;
    if (selector === derivedSelector(groups) && isOnEveryNode(groups, after)) return;
    report({
      severity: 'error',
      path: after.path(SELECTOR),
      cause: selector,
      message: `${after.label(SELECTOR)} selects a label of ccm-guard's that is not on every node of ${after.label(GROUPS)}, so the live load balancer would lose targets.`,
      remedy: `Remove ${SELECTOR_KEY} from the manifest; ccm-guard maintains it.`,
    });
  },
};
