import { meantSwitch } from '../../../grammar/intent.js';
import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { checkedPort, overridesCheck } from '../health-check.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

const OVERRIDE = 'override-health-check';

export const healthCheck: Rule<Ocean> = {
  id: 'digitalocean/health-check',
  summary: 'An overridden health check has no TCP port, has a path on TCP, or was meant to be off.',
  source: `${ccmSource('buildHealthCheck, healthCheckPort')}; https://github.com/digitalocean/digitalocean-cloud-controller-manager/pull/261`,
  check(lb, report) {
    if (!overridesCheck(lb)) return;
    const override = lb.text(OVERRIDE);
    if (override && meantSwitch(override) === false) {
      report({
        severity: 'warning',
        path: lb.path(OVERRIDE),
        cause: 'off',
        message: `${lb.label(OVERRIDE)} is ${quote(override)}, but only its presence counts, so the health check is overridden.`,
        remedy: 'Remove it to get the default health check.',
      });
    }
    const stated = lb.number('healthcheck-port');
    if (checkedPort(lb)?.protocol !== 'TCP' && !lb.isInvalid('healthcheck-port')) {
      const name = stated === undefined ? OVERRIDE : 'healthcheck-port';
      report({
        severity: 'error',
        path: lb.path(name),
        cause: String(stated),
        message: `${lb.label(name)}: ${stated === undefined ? 'the Service has no TCP port to check' : `${stated} does not lead to a TCP port of the Service`}, so the DigitalOcean CCM fails at every sync.`,
        remedy: `Give the Service a TCP port for ${lb.key('healthcheck-port')}, ahead of any UDP port of that number, or remove ${lb.key(OVERRIDE)}.`,
        effect: 'refused',
      });
    }
    if (lb.string('healthcheck-protocol') === 'tcp' && lb.has('healthcheck-path')) {
      report({
        severity: 'error',
        path: lb.path('healthcheck-path'),
        cause: '',
        message: `${lb.label('healthcheck-path')} is set, but ${lb.label('healthcheck-protocol')} is tcp, so DigitalOcean refuses the health check.`,
        remedy: 'Remove the path, or make the protocol "http".',
        effect: 'refused-by-cloud',
      });
    }
  },
};
