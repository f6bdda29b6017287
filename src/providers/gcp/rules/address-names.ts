import { parseAddress, parseCidr } from '../../../grammar/address.js';
import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { MOST_ADDRESSES } from '../addresses.js';
import { isResourceName } from '../grammars.js';
import { ADDRESSES } from '../names.js';

export const addressNamesRule: Rule<LoadBalancer> = {
  id: 'gcp/address-names',
  summary:
    'An item of load-balancer-ip-addresses that is never used: an address in place of its name, or a third item.',
  source: 'kubernetes/ingress-gce pkg/l4/annotations/l4_static_address.go ipAddressFromAnnotation',
  check(lb, report) {
    const items = lb.list(ADDRESSES);
    if (!items) return;
    const warn = (item: string, fault: string, remedy: string): void =>
      report({
        severity: 'warning',
        path: lb.path(ADDRESSES),
        cause: item,
        message: `${lb.label(ADDRESSES)}: ${quote(item)} ${fault}.`,
        remedy,
        effect: 'ignored',
      });
    for (const item of items.slice(0, MOST_ADDRESSES)) {
      if (item === '' || isResourceName(item)) continue;
      const what = (parseAddress(item) ?? parseCidr(item)) ? 'an address, not' : 'not';
      warn(
        item,
        `is ${what} the name of a reserved address. ingress-gce looks it up by name, and then either fails or silently takes another address`,
        'Write the name that `gcloud compute addresses list` shows. An IPv4 address itself goes in spec.loadBalancerIP.',
      );
    }
    const dropped = items.slice(MOST_ADDRESSES).find(Boolean);
    if (dropped !== undefined)
      warn(
        dropped,
        'is ignored, as ingress-gce reads only the first two items, counting empty ones',
        'List at most one IPv4 and one IPv6 address, with no stray comma.',
      );
  },
};
