import { parseCidr } from '../../../grammar/address.js';
import { fieldOf, type Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { requestedRanges } from '../../../service/source-ranges.js';
import { enforcesRanges } from '../build.js';
import type { Octavia } from '../settings.js';
import { ccmSource, listenerApiSource } from '../sources.js';

export const sourceRange: Rule<Octavia> = {
  id: 'openstack/source-range',
  summary: "A source range that does not parse, or is not of the load balancer's IP family.",
  source: `${ccmSource('GetLoadBalancerSourceRanges')}; ${listenerApiSource('_validate_cidr_compatible_with_vip')}`,
  check(lb, report) {
    const { ranges, path } = requestedRanges(lb.service);
    if (ranges.length === 0) return;
    const families = ranges.map((range) => parseCidr(range)?.family);
    const [stated] = lb.service.ipFamilies;
    const served = stated ?? 'IPv4';
    // With ranges of both families, one is wrong whichever the cluster gives.
    const certain = stated !== undefined || families.includes('IPv4');
    ranges.forEach((range, index) => {
      const family = families[index];
      if (family === undefined) {
        report({
          severity: 'error',
          path,
          cause: range,
          message: `${fieldOf(path)}: ${quote(range)} is not a CIDR range to the OpenStack CCM, which fails on it at every sync.`,
          remedy: 'Write a range such as 203.0.113.0/24, with no leading zeros.',
          effect: 'refused',
        });
      } else if (family !== served && lb.kind !== 'ovn' && enforcesRanges(lb)) {
        report({
          severity: certain ? 'error' : 'warning',
          path,
          cause: range,
          message: `${fieldOf(path)}: ${quote(range)} is an ${family} range. The load balancer serves only the first of spec.ipFamilies, and Octavia refuses that range on an ${served} address.`,
          remedy: `Remove the range, and serve ${family} from a Service with spec.ipFamilies: [${family}].`,
          effect: 'refused-by-cloud',
        });
      }
    });
  },
};
