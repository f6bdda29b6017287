import type { Rule } from '../../../model/finding.js';
import { TYPE } from '../keys.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

const PROXY_FEATURES = [
  ['enable-proxy-protocol', true],
  ['redirect-http-to-https', true],
  ['enable-backend-keepalive', true],
  ['sticky-sessions-type', 'cookies'],
] as const;

export const needsRegional: Rule<Ocean> = {
  id: 'digitalocean/needs-regional',
  summary: 'A feature that needs a proxy is asked of a REGIONAL_NETWORK load balancer.',
  source: `${ccmSource('buildLoadBalancerRequestWithNodeState')}; https://github.com/traefik/traefik-helm-chart/pull/1574`,
  check(lb, report) {
    if (lb.kind !== 'network') return;
    for (const [name, on] of PROXY_FEATURES) {
      if (lb.value(name) !== on) continue;
      report({
        severity: 'warning',
        path: lb.path(name),
        cause: '',
        message: `${lb.label(name)} needs a load balancer that proxies connections, and the type is REGIONAL_NETWORK${lb.has('type') ? '' : ' by default'}. DigitalOcean ignores or refuses it.`,
        remedy: `Set ${TYPE} to "REGIONAL" when you create the Service, or remove it.`,
      });
    }
  },
};
