import type { Problem, Rule } from '../../../model/finding.js';
import { capitalise } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Change } from '../../../service/provider.js';
import { ccmRequest } from '../exposure.js';
import { CCM_SOURCE, LBC_SOURCE } from '../keys.js';
import { isCcm, isLbc } from '../settings.js';

const NEW_SERVICE = 'Create a new Service with the new scheme, move DNS to it, and then delete this one.';

/** The CCM applies the scheme only at creation. */
function onCcm(before: LoadBalancer, after: LoadBalancer): Problem | undefined {
  const request = ccmRequest(after.service);
  if (after.kind !== before.kind || request === ccmRequest(before.service) || request === before.exposure)
    return undefined;
  return {
    severity: request === 'private' ? 'error' : 'warning',
    effect: request === 'private' ? 'exposed' : 'ignored',
    path: after.path('internal'),
    cause: request,
    message: `${after.label('internal')} now asks for a ${request} load balancer, but the AWS CCM never changes the scheme of a live one. It stays ${before.exposure}.`,
    remedy: NEW_SERVICE,
  };
}

function onNlb(before: LoadBalancer, after: LoadBalancer): Problem | undefined {
  if (before.exposure === 'unknown' || after.exposure === 'unknown') return undefined;
  const decider = (lb: LoadBalancer): string | undefined => ['scheme', 'internal'].find((name) => lb.has(name));
  const name = decider(after) ?? decider(before) ?? 'scheme';
  const at = { path: after.path(name), cause: after.exposure, remedy: NEW_SERVICE };
  if (after.exposure !== before.exposure) {
    return {
      ...at,
      severity: 'error',
      effect: after.exposure === 'public' ? 'exposed' : 'replaced',
      message: `${after.label(name)} changes the NLB from ${before.exposure} to ${after.exposure}. ${capitalise(after.controller.name)} deletes the live one first, even with deletion protection, and builds one with a new DNS name.`,
    };
  }
  if (after.exposure !== 'public' || decider(after) || !decider(before)) return undefined;
  if (isLbc(after) && after.settings.defaultScheme === 'internet-facing') return undefined;
  return {
    ...at,
    severity: 'warning',
    effect: 'ignored',
    message: `${after.label(name)} is removed, but ${after.controller.name} keeps the scheme of a live NLB. It stays public, although a new one would be internal.`,
    remedy: `Keep ${after.key('scheme')}: "internet-facing". For a private NLB, create a new Service.`,
  };
}

export const schemeChange: Rule<Change> = {
  id: 'aws/scheme-change',
  summary:
    'An update changes between public and private. The CCM leaves the load balancer as it is; the Load Balancer Controller replaces it.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go ensureLoadBalancerv2; ${LBC_SOURCE}/deploy/elbv2/load_balancer_synthesizer.go isSDKLoadBalancerRequiresReplacement`,
  check({ before, after }, report) {
    if (after?.controller !== before.controller) return;
    const problem = isCcm(after) ? onCcm(before, after) : onNlb(before, after);
    if (problem) report(problem);
  },
};
