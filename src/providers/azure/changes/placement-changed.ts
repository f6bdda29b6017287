import { CONFIGURATIONS, eligibleLoadBalancers } from '../rules/placement.js';
import { hasSeveralLoadBalancers, UPSTREAM } from '../settings.js';
import { onSameLoadBalancer, privateLinkLoss } from '../updates.js';

export const placementChanged = onSameLoadBalancer(
  {
    id: 'azure/placement-changed',
    summary: 'An update may move the frontend to another load balancer of the cluster.',
    source: `${UPSTREAM}/azure_loadbalancer.go getServiceLoadBalancer`,
  },
  (before, after, report) => {
    if (!hasSeveralLoadBalancers(after)) return;
    const [was, now] = [eligibleLoadBalancers(before), eligibleLoadBalancers(after)];
    const kept = was.filter((name) => now.includes(name));
    if (now.length === 0 || kept.length === was.length) return;
    report({
      severity: 'warning',
      path: after.path(CONFIGURATIONS),
      cause: '',
      message: `${CONFIGURATIONS} ${kept.length > 0 ? 'may no longer allow' : 'no longer allows'} the current load balancer. The Azure CCM then moves the frontend, which drops connections, or fails if another Service shares it.${privateLinkLoss(before)}`,
      remedy: 'Keep the current load balancer in the list, or make the move when traffic can be interrupted.',
      effect: 'replaced',
    });
  },
);
