import type { Rule } from '../../../model/finding.js';
import { DOMAINS, isManaged, listeners, protocolOf } from '../build.js';
import type { Hcloud } from '../settings.js';
import { opsSource, reportSource } from '../sources.js';

export const certificate: Rule<Hcloud> = {
  id: 'hetzner/certificate',
  summary: 'HTTPS with no certificate, a certificate with no HTTPS, or a managed certificate with no domains.',
  source: `${opsSource('reconcileManagedCertificate, extract')}; ${reportSource(223)}`,
  check(lb, report) {
    const managed = isManaged(lb);
    if (managed && !lb.has(DOMAINS)) {
      report({
        severity: 'error',
        path: lb.path('certificate-type'),
        cause: 'domains',
        message: `${lb.label('certificate-type')} is "managed", but ${lb.label(DOMAINS)} is not set, so the Hetzner CCM fails before it adds any port.`,
        remedy: `List the domains in ${lb.key(DOMAINS)}.`,
        effect: 'refused',
      });
    }
    const protocol = protocolOf(lb);
    const given = managed ? 'certificate-type' : lb.has('http-certificates') ? 'http-certificates' : undefined;
    if (protocol === undefined || (protocol === 'https') === (given !== undefined)) return;
    if (lb.derive(listeners).length === 0) return;
    if (given === undefined) {
      report({
        severity: 'error',
        path: lb.path('protocol'),
        cause: 'none',
        message: `${lb.label('protocol')} is https, but there is no certificate, so Hetzner refuses every port.`,
        remedy: `Set ${lb.key('http-certificates')}, or ${lb.key('certificate-type')} to exactly "managed". To pass TLS on to the nodes, use the protocol "tcp".`,
        effect: 'refused-by-cloud',
      });
    } else {
      report({
        severity: 'error',
        path: lb.path(given),
        cause: 'unused',
        message: `${lb.label(given)} gives a certificate, but the protocol is ${protocol}, so no port terminates TLS.`,
        remedy: `Set ${lb.key('protocol')} to "https", or remove the certificate.`,
        effect: 'ignored',
      });
    }
  },
};
