import { quote } from '../../../model/text.js';
import { familiesOf } from '../frontend.js';
import { CONFIGURATIONS, eligibleLoadBalancers, MODE } from '../rules/placement.js';
import { hasSeveralLoadBalancers, isStandard, UPSTREAM } from '../settings.js';
import { onSameLoadBalancer, privateLinkLoss } from '../updates.js';

export const placementChanged = onSameLoadBalancer(
  {
    id: 'azure/placement-changed',
    summary: 'An update may move the frontend to another load balancer of the cluster.',
    source: `${UPSTREAM}/azure_loadbalancer.go getServiceLoadBalancer, shouldChangeLoadBalancer`,
  },
  (before, after, report) => {
    const crash =
      before.derive(familiesOf).length > 1 ? ' Moving the two frontends of a dual-stack Service can crash it.' : '';
    const vmSet = isStandard(after) ? undefined : after.string(MODE)?.toLowerCase();
    if (vmSet && vmSet !== '__auto__' && vmSet !== before.string(MODE)?.toLowerCase()) {
      report({
        severity: 'warning',
        path: after.path(MODE),
        cause: vmSet,
        message: `${MODE} is now ${quote(after.string(MODE) ?? '')}. Unless the Service is on the load balancer of that VM set, the Azure CCM moves the frontend, which drops connections.${crash}`,
        remedy: 'Make the move when traffic can be interrupted.',
        effect: 'replaced',
      });
    }
    if (!hasSeveralLoadBalancers(after)) return;
    const [was, now] = [eligibleLoadBalancers(before), eligibleLoadBalancers(after)];
    const kept = was.filter((name) => now.includes(name));
    if (now.length === 0 || kept.length === was.length) return;
    report({
      severity: 'warning',
      path: after.path(CONFIGURATIONS),
      cause: '',
      message: `${CONFIGURATIONS} ${kept.length > 0 ? 'may no longer allow' : 'no longer allows'} the current load balancer. The Azure CCM then moves the frontend, which drops connections, or fails if another Service shares it.${crash}${privateLinkLoss(before)}`,
      remedy: 'Keep the current load balancer in the list, or make the move when traffic can be interrupted.',
      effect: 'replaced',
    });
  },
);
