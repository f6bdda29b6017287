import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CCM_SOURCE, LBC_SOURCE, PREFIX } from '../keys.js';
import { refused } from '../outcomes.js';
import { isCcm } from '../settings.js';

function remedyFor(lb: LoadBalancer): string {
  if (lb.kind === 'classic') {
    return `Remove it. A Classic load balancer has no fixed address; an NLB takes ${PREFIX}eip-allocations.`;
  }
  return lb.exposure === 'private'
    ? `Remove it, and list one address for each subnet in ${PREFIX}private-ipv4-addresses.`
    : `Remove it, and list the allocation id of one Elastic IP for each subnet in ${PREFIX}eip-allocations.`;
}

export const loadBalancerIP: Rule<LoadBalancer> = {
  id: 'aws/load-balancer-ip',
  summary: 'spec.loadBalancerIP is set. The CCM refuses it; the other controllers never read it.',
  source: `${CCM_SOURCE}/aws.go EnsureLoadBalancer; ${LBC_SOURCE}/service/model_build_load_balancer.go buildLoadBalancerSubnetMappings`,
  check(lb, report) {
    const address = lb.service.loadBalancerIP;
    if (address === undefined) return;
    const at = { path: ['spec', 'loadBalancerIP'], cause: address, remedy: remedyFor(lb) };
    const field = `spec.loadBalancerIP ${quote(address)}`;
    report(
      isCcm(lb)
        ? refused(lb, { ...at, message: `${field} cannot be set on AWS.` })
        : {
            ...at,
            severity: 'warning',
            effect: 'ignored',
            message: `${field} is ignored: ${lb.controller.name} never reads it, so it does not choose the NLB's addresses.`,
          },
    );
  },
};
