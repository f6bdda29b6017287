import type { Rule } from '../../../model/finding.js';
import { capitalise, quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Change } from '../../../service/provider.js';
import { asksForNewAddress } from '../addresses.js';
import { hasFamily, subnetKeyOf } from '../frontend.js';
import { isResourceName } from '../grammars.js';
import { kept } from './kept.js';

const subnetOf = (lb: LoadBalancer): string | undefined =>
  lb.kind === 'internal' || hasFamily(lb.service, 'IPv6') === 'yes' ? (lb.string(subnetKeyOf(lb)) ?? '') : undefined;

const named = (subnet: string): string => (subnet === '' ? "the cluster's subnet" : quote(subnet));

export const subnetChange: Rule<Change> = {
  id: 'gcp/subnet-change',
  summary:
    "An update moves the load balancer to another subnet, which loses its address. A warning if either one may be the cluster's own, or a new static address comes with it.",
  source:
    'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_internal.go ilbIPToUse; kubernetes/ingress-gce pkg/l4/address/to_use.go IPv4ToUse, IPv6ToUse',
  check(change, report) {
    const { before } = change;
    const after = kept(change);
    const [was, subnet] = [subnetOf(before), after && subnetOf(after)];
    if (!after || was === undefined || subnet === undefined || was === subnet) return;
    // No load balancer is ever in a subnet whose name cannot exist.
    if ([was, subnet].some((name) => name !== '' && !isResourceName(name))) return;
    const name = subnetKeyOf(after.find(subnetKeyOf(after)) ? after : before);
    const certain = was !== '' && subnet !== '';
    const moved = asksForNewAddress(before, after);
    report({
      severity: certain && !moved ? 'error' : 'warning',
      path: after.path(name),
      cause: subnet,
      message: `${after.label(name)} changes from ${named(was)} to ${named(subnet)}. ${certain ? capitalise(after.controller.name) : `Unless they are one subnet, ${after.controller.name}`} rebuilds the forwarding rule there, and the live ${after.kind === 'internal' ? '' : 'IPv6 '}address cannot be kept.`,
      remedy: `Keep ${named(was)}, and create a second Service to move clients to. If the new address is meant, waive this rule for the update.`,
      effect: 'replaced',
    });
  },
};
