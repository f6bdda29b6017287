import type { Rule } from '../../../../model/finding.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { CCM_SOURCE } from '../../keys.js';
import { groupsInForce, impossibleItems, selectionOf } from '../selection.js';
import { whyEmpty } from '../why-empty.js';

export const noTargets: Rule<LoadBalancer> = {
  id: 'aws/no-targets',
  summary: 'No node of the cluster would get traffic from the load balancer. A warning, since nodes may yet join.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go filterTargetNodes`,
  check(lb, report) {
    const { nodes } = lb.context.facts;
    const selection = lb.derive(selectionOf);
    if (selection?.targets.length !== 0 || !nodes?.size) return;
    // Unknown groups and impossible items have rules of their own.
    if (selection.matched.length === 0 && (lb.derive(groupsInForce) ?? impossibleItems(lb).length > 0)) return;
    const { path, fact, remedy } = whyEmpty(lb, nodes);
    report({ severity: 'warning', path, cause: '', message: `${fact}, so the load balancer has no targets.`, remedy });
  },
};
