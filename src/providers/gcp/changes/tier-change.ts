import type { Rule } from '../../../model/finding.js';
import { capitalise } from '../../../model/text.js';
import type { Change } from '../../../service/provider.js';
import { asksForNewAddress, staticAddress } from '../addresses.js';
import { hasFamily, tierOf } from '../frontend.js';
import { TIER } from '../names.js';
import { isIngressGce } from '../settings.js';
import { kept } from './kept.js';

export const tierChange: Rule<Change> = {
  id: 'gcp/tier-change',
  summary:
    'An update changes the network tier, which loses the address; or drops Standard, which does not change the tier.',
  source:
    'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_external.go deleteWrongNetworkTieredResources; kubernetes/ingress-gce pkg/l4/address/hold.go HoldExternalIPv4',
  check(change, report) {
    const { before } = change;
    const after = kept(change);
    if (!after) return;
    const [was, tier] = [tierOf(before), tierOf(after)];
    const ingressGce = isIngressGce(after);
    // The CCM stops at a tier that it cannot parse, so that tier tells nothing of the live rule.
    if (was === tier || (!ingressGce && (before.isInvalid(TIER) || after.isInvalid(TIER)))) return;
    const ipv6 = ingressGce && hasFamily(before.service, 'IPv6') === 'yes';
    if (ipv6 && tier === 'Standard') return;
    const repairs = ipv6 || before.isInvalid(TIER);
    const problem = { path: after.path(TIER), cause: tier };
    if (after.string(TIER) === undefined) {
      return report({
        ...problem,
        severity: ingressGce && !repairs ? 'error' : 'warning',
        message: `${TIER} no longer says Standard, but the live forwarding rule is moved only for a tier that is stated. ${ingressGce ? 'ingress-gce fails at every sync on the mismatch' : 'The GCP CCM leaves it on Standard, and may fail to reserve its address'}.`,
        remedy: `Keep ${TIER}: Standard, or write Premium, which gives a new address.`,
        effect: ingressGce ? 'refused' : 'ignored',
      });
    }
    const pinned = after.derive(staticAddress);
    const moved = asksForNewAddress(before, after);
    report({
      ...problem,
      severity: repairs || moved ? 'warning' : 'error',
      message: `${TIER} changes from ${was} to ${tier}. ${capitalise(after.controller.name)} deletes the live forwarding rule, and ${pinned && !moved ? `cannot make a new one on the ${was} address in ${pinned.label}` : 'the new one has another address'}.`,
      remedy: `Keep the ${was} tier, and create a second Service to move clients to. If the replacement is meant, waive this rule for the update.`,
      effect: 'replaced',
    });
  },
};
