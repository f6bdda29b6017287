import type { Rival } from '../../../model/claims.js';
import { printable } from '../../../model/text.js';
import { clashingPorts } from '../../../service/port-clash.js';
import { claimsOf, type AddressClaim } from '../claims.js';
import { heldBy, requestOf, SHARING_KEY, spellingOf } from '../request.js';
import { ALLOCATOR_GO, type MetalLb, type MetalLbRule } from '../settings.js';

/** What keeps the two from sharing, and how to mend it. */
function obstacle({ ports, terms }: AddressClaim, rival: Rival, lb: MetalLb): [string, string] | undefined {
  if (!terms.sharingKey || terms.sharingKey !== rival.terms?.sharingKey) {
    const key = lb.key(spellingOf(lb, SHARING_KEY));
    return ['they have no sharing key in common', `Give both the same ${key}, or use another address.`];
  }
  if (terms.backend !== rival.terms.backend) {
    return [
      'their externalTrafficPolicy or selector differs',
      'Give both externalTrafficPolicy Cluster, or both Local with equal selectors.',
    ];
  }
  const [port] = clashingPorts(ports, rival);
  return port === undefined ? undefined : [`both use port ${port}`, 'Use another port or another address.'];
}

export const addressConflict: MetalLbRule = {
  id: 'metallb/address-conflict',
  summary: 'Two Services have one address, but their sharing keys, ports or traffic policies do not let them share it.',
  source: `${ALLOCATOR_GO} checkSharing`,
  check(lb, report) {
    const request = lb.derive(requestOf);
    for (const claim of claimsOf(lb)) {
      for (const rival of lb.rivals(claim.key)) {
        const found = obstacle(claim, rival, lb);
        if (!found) continue;
        const held = heldBy(lb).some(({ ip }) => ip.toString() === claim.address);
        const outcome = request
          ? `MetalLB leaves ${held ? 'one of them' : 'whichever comes second'} with no address`
          : 'MetalLB moves this Service to another address';
        report({
          severity: rival.certain ? 'error' : 'warning',
          path: claim.path,
          cause: `${claim.address} ${rival.service} ${found[0]}`,
          message: `${request ? `${request.label}: ` : ''}Service ${printable(rival.service)} has ${claim.address} too, and ${found[0]}. ${outcome}.`,
          remedy: found[1],
          effect: request ? 'refused' : 'replaced',
        });
      }
    }
  },
};
