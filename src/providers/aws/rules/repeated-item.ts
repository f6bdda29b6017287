import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { inEffect } from '../ignores/common.js';
import { CCM_SOURCE, LBC_SOURCE } from '../keys.js';
import { refused, refusedByAws } from '../outcomes.js';
import { isCcm } from '../settings.js';

const LISTS = ['subnets', 'security-groups', 'eip-allocations', 'private-ipv4-addresses', 'ipv6-addresses'];

/** Names may repeat: the Load Balancer Controller takes each use of a subnet name for another subnet of that name. */
function mayRepeat(lb: LoadBalancer, name: string, item: string): boolean {
  if (name === 'subnets') return !item.startsWith('subnet-');
  return name === 'security-groups' && (isCcm(lb) || !item.startsWith('sg-'));
}

export const repeatedItem: Rule<LoadBalancer> = {
  id: 'aws/repeated-item',
  summary: 'A subnet, security group or address is listed twice.',
  source: `${CCM_SOURCE}/aws.go resolveSubnetNameOrIDs; ${LBC_SOURCE}/networking/subnet_resolver.go listSubnetsByIDs`,
  check(lb, report) {
    for (const name of LISTS) {
      const items = lb.list(name);
      // The CCM looks subnets up at every sync, even for an NLB that it can no longer move.
      if (!items || items.length < 2 || (name !== 'subnets' && !inEffect(lb, name))) continue;
      const seen = new Set<string>();
      const twice = items.find((item) => !mayRepeat(lb, name, item) && seen.size === seen.add(item).size);
      if (!twice) continue;
      const checkedByAws = name === 'eip-allocations' || (isCcm(lb) && name !== 'subnets');
      report(
        (checkedByAws ? refusedByAws : refused)(lb, {
          path: lb.path(name),
          cause: twice,
          message: `${lb.label(name)} lists ${quote(twice)} twice.`,
          remedy: 'List each once.',
        }),
      );
    }
  },
};
