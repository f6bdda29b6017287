import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { hasFamily, tierOf } from '../frontend.js';
import { TIER } from '../names.js';

export const standardTierIpv6: Rule<LoadBalancer> = {
  id: 'gcp/standard-tier-ipv6',
  summary: 'An external IPv6 load balancer on the Standard network tier.',
  source: 'kubernetes/ingress-gce pkg/l4/resources/forwarding_rules_ipv6.go ensureIPv6ForwardingRule',
  check(lb, report) {
    const ipv6 = tierOf(lb) === 'Standard' ? hasFamily(lb.service, 'IPv6') : 'no';
    if (ipv6 === 'no') return;
    report({
      severity: ipv6 === 'yes' ? 'error' : 'warning',
      path: lb.path(TIER),
      cause: '',
      message: `${TIER}: the Standard tier has no IPv6, so ingress-gce fails at every sync${ipv6 === 'yes' ? '' : ' if the cluster is dual-stack'}.`,
      remedy: 'Use the Premium tier, or spec.ipFamilyPolicy: SingleStack with spec.ipFamilies: [IPv4].',
      effect: 'refused',
    });
  },
};
