import { quote } from '../../../model/text.js';
import { hasPrivateLink, SUBNET, subnetOf } from '../frontend.js';
import { UPSTREAM } from '../settings.js';
import { onSameLoadBalancer, privateLinkLoss, WAIVE } from '../updates.js';

const named = (subnet: string | undefined): string => (subnet === undefined ? "the nodes' subnet" : quote(subnet));

export const subnetChanged = onSameLoadBalancer(
  {
    id: 'azure/subnet-changed',
    summary: 'An update moves an internal frontend to another subnet, which recreates it.',
    source: `${UPSTREAM}/azure_loadbalancer.go isFrontendIPChanged`,
  },
  (before, after, report) => {
    const [was, now] = [subnetOf(before), subnetOf(after)];
    if (was?.toLowerCase() === now?.toLowerCase() || before.isInvalid(SUBNET)) return;
    // The name that is added or removed may be that of the nodes' subnet.
    const moves = was !== undefined && now !== undefined;
    const harmful = moves || hasPrivateLink(before);
    report({
      severity: harmful ? 'error' : 'warning',
      path: after.path(SUBNET),
      cause: now ?? '',
      message: `${SUBNET} changes from ${named(was)} to ${named(now)}, so the Azure CCM recreates the frontend, with a new address${moves ? '' : ' unless the two are one subnet'}.${privateLinkLoss(before)}`,
      remedy: `Create a second Service in the new subnet and move clients to it.${harmful ? ` ${WAIVE}` : ''}`,
      effect: 'replaced',
    });
  },
);
