import type { Rule } from '../../../model/finding.js';
import { checkProtocolOf, hasCustomCheck } from '../build.js';
import type { Hcloud } from '../settings.js';
import { opsSource } from '../sources.js';

export const httpsHealthCheck: Rule<Hcloud> = {
  id: 'hetzner/https-health-check',
  summary: "The health check protocol is https, which the controller accepts and the API's schema does not list.",
  source: `${opsSource('extractHealthCheck')}; MaximilianKoestler/hcloud-openapi openapi/hcloud.json load_balancer_service`,
  check(lb, report) {
    if (checkProtocolOf(lb) !== 'https' || !hasCustomCheck(lb)) return;
    const name = lb.has('health-check-protocol') ? 'health-check-protocol' : 'protocol';
    report({
      severity: 'warning',
      path: lb.path(name),
      cause: '',
      message: `${lb.label(name)} makes the health check protocol https. Hetzner lists only tcp and http, and may refuse it.`,
      remedy: `Set ${lb.key('health-check-protocol')} to "tcp" or "http". ${lb.key('health-check-http-validate-certificate')} makes an http check use TLS.`,
    });
  },
};
