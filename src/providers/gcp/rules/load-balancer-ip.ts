import { isPrivate, parseAddress } from '../../../grammar/address.js';
import type { Problem, Rule } from '../../../model/finding.js';
import { capitalise, quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { addressNames, readsField } from '../addresses.js';
import { ADDRESSES, IP_PATH } from '../names.js';
import { privateRemedy } from '../scheme.js';
import { isIngressGce } from '../settings.js';

/** `message` completes "spec.loadBalancerIP … ". */
type Verdict = Pick<Problem, 'severity' | 'message' | 'remedy' | 'effect'>;

function passedOver(lb: LoadBalancer): Verdict | undefined {
  if (!readsField(lb)) {
    const standalone = lb.kind === 'standalone';
    return {
      severity: 'warning',
      message: `is ignored: ingress-gce reads it only for ${standalone ? 'a forwarding rule that it makes itself' : 'IPv4, and this Service is IPv6 only'}.`,
      remedy: standalone ? 'Remove it.' : `Reserve the address, and put its name in ${lb.key(ADDRESSES)}.`,
      effect: 'ignored',
    };
  }
  if (addressNames(lb).length === 0) return undefined;
  return {
    severity: 'warning',
    message: `is set beside ${lb.label(ADDRESSES)}. ingress-gce uses the field only if no name there is a reserved IPv4 address.`,
    remedy: `Name the IPv4 address in ${lb.key(ADDRESSES)}, and remove spec.loadBalancerIP.`,
    effect: 'ignored',
  };
}

function unsuitable(text: string, lb: LoadBalancer): Verdict | undefined {
  const address = parseAddress(text);
  const internal = lb.kind === 'internal';
  const refusal = {
    severity: 'error',
    // Only for a target pool does the controller look the address up itself.
    effect: lb.kind === 'target-pool' ? 'refused' : 'refused-by-cloud',
  } as const;
  const fails = `${capitalise(lb.controller.name)} cannot get it, and fails at every sync.`;
  if (address?.family !== 'IPv4') {
    const other = isIngressGce(lb)
      ? ` An IPv6 address, or any given by name, goes by its name in ${lb.key(ADDRESSES)}.`
      : '';
    return {
      ...refusal,
      message: `is not an IPv4 address. ${fails}`,
      remedy: `Write the IPv4 address itself.${other}`,
    };
  }
  if (isPrivate(address) === internal) return undefined;
  if (!internal) {
    return {
      ...refusal,
      message: `is a private address, and this load balancer is external. ${fails}`,
      remedy: `${privateRemedy(lb)} Or use an external address that is reserved in the cluster's region.`,
    };
  }
  return {
    severity: 'warning',
    message: `is a public address, and this load balancer is internal. ${capitalise(lb.controller.name)} fails unless its subnet uses that range privately.`,
    remedy: "Use a free address of the load balancer's subnet.",
  };
}

export const loadBalancerIP: Rule<LoadBalancer> = {
  id: 'gcp/load-balancer-ip',
  summary:
    "spec.loadBalancerIP does not suit the load balancer's family or scheme, or the address annotation wins over it.",
  source:
    'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_external.go verifyUserRequestedIP; kubernetes/ingress-gce pkg/l4/address/to_use.go IPv4ToUse; Compute Engine API v1, Address.address',
  check(lb, report) {
    const text = lb.service.loadBalancerIP;
    if (text === undefined) return;
    const verdict = passedOver(lb) ?? unsuitable(text, lb);
    if (verdict)
      report({
        ...verdict,
        path: IP_PATH,
        cause: text,
        message: `spec.loadBalancerIP ${quote(text)} ${verdict.message}`,
      });
  },
};
