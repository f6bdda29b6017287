import type { Rule } from '../../../model/finding.js';
import { listeners, protocolOf } from '../build.js';
import type { Hcloud } from '../settings.js';
import { opsSource, reportSource } from '../sources.js';

const REDIRECT = 'http-redirect-http';
const HTTP_ONLY = ['http-sticky-sessions', 'http-cookie-name', 'http-cookie-lifetime', 'http-timeout-idle'];

export const httpOptions: Rule<Hcloud> = {
  id: 'hetzner/http-options',
  summary: 'A redirect without HTTPS or beside port 80, or an HTTP setting on TCP ports.',
  source: `${opsSource('extract')}; ${reportSource(325)}; ${reportSource(916)}`,
  check(lb, report) {
    const protocol = protocolOf(lb);
    const ports = lb.derive(listeners);
    if (protocol === undefined || ports.length === 0) return;
    const https = protocol === 'https';
    if (lb.bool(REDIRECT) && (!https || ports.some(({ port }) => port === 80))) {
      report({
        severity: 'error',
        path: lb.path(REDIRECT),
        cause: https ? '80' : 'protocol',
        message: `${lb.label(REDIRECT)} ${https ? 'takes port 80, which the Service has too' : `needs the protocol https, and it is ${protocol}`}, so Hetzner refuses it.`,
        remedy: https
          ? 'Remove port 80 from spec.ports.'
          : `Set ${lb.key('protocol')} to "https" with a certificate, or remove it.`,
        effect: 'refused-by-cloud',
      });
    }
    if (protocol !== 'tcp') return;
    for (const name of HTTP_ONLY) {
      if (!lb.value(name)) continue;
      report({
        severity: 'warning',
        path: lb.path(name),
        cause: '',
        message: `${lb.label(name)} applies only to HTTP, and the protocol is tcp. The Hetzner CCM still sends it, and Hetzner may refuse it.`,
        remedy: `Set ${lb.key('protocol')} to "http" or "https", or remove it.`,
      });
    }
  },
};
