import type { Rule } from '../../../model/finding.js';
import { failsAsRegional, requestsRegional } from '../as-regional.js';
import { TYPE } from '../keys.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

export const defaultType: Rule<Ocean> = {
  id: 'digitalocean/default-type',
  summary: 'A Service with a load balancer but no type is first read as the default REGIONAL, and fails as that.',
  source: ccmSource('EnsureLoadBalancer, getType'),
  check(lb, report) {
    if (lb.kind === 'regional' || lb.has('type') || !requestsRegional(lb) || !failsAsRegional(lb)) return;
    report({
      severity: 'error',
      path: lb.path('type'),
      cause: '',
      message: `${lb.label('type')} is not set, so the DigitalOcean CCM takes its default, REGIONAL, before it looks at the load balancer. It then fails on the protocol, port or TLS keys at every sync.`,
      remedy: `Set ${TYPE} to the type of the load balancer. With "REGIONAL", ccm-guard names the keys at fault.`,
      effect: 'refused',
    });
  },
};
