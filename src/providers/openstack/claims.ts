import { parseAddress } from '../../grammar/address.js';
import type { Claim } from '../../model/claims.js';
import { claimOn } from '../../service/rules/duplicate-name.js';
import { isLive } from '../../service/status.js';
import { isInternal, isIPv6, listeners, socketOf } from './build.js';
import type { Octavia } from './settings.js';

export const LOAD_BALANCER_ID = 'load-balancer-id';

/** It has one, or is to share or adopt one, so nothing is created. */
export const hasLoadBalancer = (lb: Octavia): boolean => isLive(lb.service) || lb.has(LOAD_BALANCER_ID);

/** A floating IP is unique in the cloud. A virtual IP is unique only in its subnet. */
export function addressKey(lb: Octavia, address: string): string {
  const floats = !isInternal(lb) && !isIPv6(lb);
  const scope = floats ? 'floating' : (lb.text('subnet-id') ?? lb.text('network-id') ?? lb.text('class') ?? '');
  return `openstack-ccm address ${scope} ${address}`;
}

export function claims(lb: Octavia): Claim[] {
  const address = lb.service.ingress.find(parseAddress) ?? lb.service.loadBalancerIP;
  const shared = claimOn(lb, LOAD_BALANCER_ID).map((claim) => ({
    ...claim,
    ports: listeners(lb).map(socketOf),
    terms: { internal: String(isInternal(lb)) },
  }));
  return address === undefined ? shared : [...shared, { key: addressKey(lb, address) }];
}
