import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Change } from '../../../service/provider.js';
import { resendsThresholds } from '../ignores/ccm.js';
import { keepsSubnets } from '../ignores/lbc.js';
import { CCM_SOURCE, LBC_SOURCE } from '../keys.js';
import { isCcm } from '../settings.js';

const ADDRESSES = ['eip-allocations', 'private-ipv4-addresses'];
const UNHEALTHY = 'healthcheck-unhealthy-threshold';

function sameValue(before: LoadBalancer, after: LoadBalancer, name: string): boolean {
  if (before.text(name) === after.text(name) || before.isInvalid(name) || after.isInvalid(name)) return true;
  const [was, is] = [before, after].map((lb) => {
    const value = lb.value(name);
    return JSON.stringify(
      value instanceof Map || Array.isArray(value) ? [...(value as Iterable<unknown>)].sort() : value,
    );
  });
  return was === is;
}

/** The keys whose change the controller does not pass on in this update. */
function frozen(before: LoadBalancer, after: LoadBalancer): string[] {
  if (!isCcm(after)) {
    if (after.exposure !== before.exposure) return [];
    if (!keepsSubnets(after, before.text('subnets'))) return ['name'];
    return ['name', ...ADDRESSES, ...(before.text('ip-address-type') === 'dualstack' ? ['ipv6-addresses'] : [])];
  }
  if (after.kind !== 'nlb' || before.kind !== 'nlb') return [];
  return ['subnets', ...ADDRESSES, 'additional-resource-tags', ...(resendsThresholds(after) ? [] : [UNHEALTHY])];
}

export const creationOnly: Rule<Change> = {
  id: 'aws/creation-only',
  summary: 'An update changes a setting that the controller applies only when it creates the load balancer.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go ensureLoadBalancerv2; ${LBC_SOURCE}/deploy/elbv2/load_balancer_manager.go Update`,
  check({ before, after }, report) {
    if (after?.controller !== before.controller) return;
    for (const name of frozen(before, after)) {
      if (sameValue(before, after, name)) continue;
      const [had, has] = [before.list(name)?.length, after.list(name)?.length];
      // Only the stored list hints at the number of subnets, and the edit may be what mends that list.
      const risk =
        !isCcm(after) && had && has && had !== has ? ' Without one item for each subnet, every sync fails.' : '';
      report({
        severity: 'warning',
        effect: 'ignored',
        path: after.path(name),
        cause: '',
        message: `${after.label(name)}: the change has no effect, as ${after.controller.name} does not apply it to a live NLB.${risk}`,
        remedy:
          name === UNHEALTHY
            ? `Change ${after.key('healthcheck-healthy-threshold')} in the same edit.`
            : 'Undo the change, or create a new Service with it and move DNS to that.',
      });
    }
  },
};
