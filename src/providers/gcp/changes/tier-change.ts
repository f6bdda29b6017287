import type { Problem, Rule } from '../../../model/finding.js';
import { capitalise } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Change } from '../../../service/provider.js';
import { asksForNewAddress, staticAddress } from '../addresses.js';
import { hasFamily, tierOf } from '../frontend.js';
import { TIER } from '../names.js';
import { isIngressGce } from '../settings.js';
import { kept } from './kept.js';

type Verdict = Pick<Problem, 'severity' | 'message' | 'remedy' | 'effect'>;

interface Circumstances {
  /** The stored tier was mistyped, or cannot serve IPv6. */
  readonly repairs: boolean;
  /** A new static address comes with the new tier. */
  readonly moved: boolean;
  /** The setting that still names an address of the old tier. */
  readonly stuck: string | undefined;
}

/** Both controllers delete a rule of the wrong tier only when the annotation states one. */
function unstated(after: LoadBalancer, { repairs, moved, stuck }: Circumstances): Verdict | undefined {
  const ingressGce = isIngressGce(after);
  if (moved && !ingressGce) return undefined;
  const fails = ingressGce || stuck !== undefined;
  return {
    severity: fails && !repairs ? 'error' : 'warning',
    message: `${TIER} no longer says Standard, but the live forwarding rule stays on that tier. ${capitalise(after.controller.name)} ${fails ? 'fails at every sync on the mismatch' : 'may fail to reserve its address'}.`,
    remedy: `Keep ${TIER}: Standard, or write Premium, which needs a new address.`,
    effect: fails ? 'refused' : 'ignored',
  };
}

function stated(after: LoadBalancer, was: string, { repairs, moved, stuck }: Circumstances): Verdict {
  const next =
    stuck === undefined ? 'the new one has another address' : `cannot make a new one on the ${was} address in ${stuck}`;
  return {
    severity: stuck === undefined && (repairs || moved) ? 'warning' : 'error',
    message: `${TIER} changes from ${was} to ${tierOf(after)}. ${capitalise(after.controller.name)} deletes the live forwarding rule, and ${next}.`,
    remedy: `Keep the ${was} tier, and create a second Service to move clients to. If the replacement is meant, waive this rule for the update.`,
    effect: 'replaced',
  };
}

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
    const moved = asksForNewAddress(before, after);
    const stuck = moved || ipv6 ? undefined : after.derive(staticAddress)?.label;
    const circumstances = { repairs: ipv6 || before.isInvalid(TIER), moved, stuck };
    const verdict =
      after.string(TIER) === undefined ? unstated(after, circumstances) : stated(after, was, circumstances);
    if (verdict) report({ ...verdict, path: after.path(TIER), cause: tier });
  },
};
