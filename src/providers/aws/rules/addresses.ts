import type { Problem, Rule } from '../../../model/finding.js';
import { count } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Exposure } from '../../../service/provider.js';
import { CCM_SOURCE, LBC_SOURCE, PREFIX } from '../keys.js';
import { refused, refusedByAws } from '../outcomes.js';
import { isCcm } from '../settings.js';
import { liveService } from '../stored.js';

const PER_SUBNET = ['eip-allocations', 'private-ipv4-addresses', 'ipv6-addresses', 'source-nat-ipv6-prefixes'];
const NEEDS: Readonly<Record<string, Exposure>> = { 'eip-allocations': 'public', 'private-ipv4-addresses': 'private' };

function schemeProblem(lb: LoadBalancer, name: string, needed: Exposure): Problem {
  const [scheme, actual] = needed === 'public' ? ['internet-facing', 'internal'] : ['internal', 'internet-facing'];
  const onCcm = needed === 'public' ? `Remove ${PREFIX}internal` : `Set ${PREFIX}internal: "true"`;
  return (isCcm(lb) ? refusedByAws : refused)(lb, {
    path: lb.path(name),
    cause: 'scheme',
    message: `${lb.label(name)} needs an ${scheme} load balancer, and this one is ${actual}.`,
    remedy: `${isCcm(lb) ? onCcm : `Set ${PREFIX}scheme: "${scheme}"`}, or remove the addresses.`,
  });
}

export const addresses: Rule<LoadBalancer> = {
  id: 'aws/addresses',
  summary: 'Static addresses that do not suit the scheme, or whose number is not that of the subnets.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go ensureLoadBalancerv2; ${LBC_SOURCE}/service/model_build_load_balancer.go buildLoadBalancerSubnetMappings`,
  check(lb, report) {
    // With no subnets annotation, each list must still be as long as the others.
    let measure = lb.list('subnets') && 'subnets';
    for (const name of PER_SUBNET) {
      const items = lb.list(name);
      // The CCM reads addresses only to create the load balancer.
      if (!items || (isCcm(lb) && liveService(lb))) continue;
      const needed = NEEDS[name];
      if (needed && lb.exposure !== needed && lb.exposure !== 'unknown') report(schemeProblem(lb, name, needed));
      measure ??= name;
      const wanted = lb.list(measure)?.length ?? 0;
      if (items.length === wanted) continue;
      report(
        refused(lb, {
          path: lb.path(name),
          cause: 'count',
          message: `${lb.label(name)} has ${count(items.length, 'item')} and ${lb.label(measure)} has ${wanted}, but there must be one for each subnet.`,
          remedy: `List one for each subnet${isCcm(lb) ? ', with no spare comma' : ''}.`,
        }),
      );
    }
  },
};
