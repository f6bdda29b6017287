import { fieldOf, type Path, type Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Change } from '../../../service/provider.js';
import { backendServiceOf } from '../backend-service.js';
import { forwardedSpans, hasFamily } from '../frontend.js';
import { GLOBAL_ACCESS, OLD_SHARE, SHARE } from '../names.js';
import { isIngressGce } from '../settings.js';
import { kept } from './kept.js';

function changedField(before: LoadBalancer, after: LoadBalancer): Path | undefined {
  const fields = ['sessionAffinity', 'externalTrafficPolicy'] as const;
  const field = fields.find((name) => before.service[name] !== after.service[name]);
  return field && ['spec', field];
}

/** The CCM's internal rule names its backend service, and that name changes with how it is shared. */
function renamesBackend(before: LoadBalancer, after: LoadBalancer): Path | undefined {
  if (isIngressGce(after) || backendServiceOf(before.service) === backendServiceOf(after.service)) return undefined;
  const name = [SHARE, OLD_SHARE].find((each) => before.text(each) !== after.text(each));
  return name === undefined ? changedField(before, after) : after.path(name);
}

/** The first change that a live forwarding rule cannot take in place. ingress-gce patches global access on IPv4. */
function unpatchable(before: LoadBalancer, after: LoadBalancer): Path | undefined {
  if (String(before.derive(forwardedSpans)) !== String(after.derive(forwardedSpans))) return ['spec', 'ports'];
  if (after.kind === 'target-pool') return changedField(before, after);
  const toggled = Boolean(before.bool(GLOBAL_ACCESS)) !== Boolean(after.bool(GLOBAL_ACCESS));
  const patched = isIngressGce(after) && hasFamily(after.service, 'IPv6') !== 'yes';
  return toggled && !patched ? after.path(GLOBAL_ACCESS) : renamesBackend(before, after);
}

export const ruleRecreated: Rule<Change> = {
  id: 'gcp/rule-recreated',
  summary: 'An update that recreates the forwarding rule on the same address, with a short outage.',
  source:
    'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_external.go ensureExternalLoadBalancer; providers/gce/gce_loadbalancer_internal.go forwardingRulesEqual; kubernetes/ingress-gce pkg/l4/forwardingrules/patchable.go PatchableIPv4',
  check(change, report) {
    const after = kept(change);
    const path = after && after.kind !== 'standalone' && unpatchable(change.before, after);
    if (!path) return;
    report({
      severity: 'warning',
      path,
      cause: '',
      message: `${fieldOf(path)} changes, so ${after.controller.name} deletes the forwarding rule and creates it again. The address is kept, but all its ports are down for a short while.`,
      remedy: 'Apply it when a short outage is acceptable.',
    });
  },
};
