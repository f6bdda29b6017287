import type { Report, Rule } from '../../../model/finding.js';
import { certificateKey, forwardingRules, hasInvalidPorts, passesThrough } from '../forwarding.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

/** buildHTTP3ForwardingRule checks this even if the Service has no such port. */
function checkHttp3(lb: Ocean, report: Report): void {
  const port = lb.number('http3-port');
  if (port === undefined || port === -1 || (certificateKey(lb) !== undefined && !passesThrough(lb))) return;
  report({
    severity: 'error',
    path: lb.path('http3-port'),
    cause: '',
    message: `${lb.label('http3-port')} needs a certificate and no passthrough, so the DigitalOcean CCM fails at every sync.`,
    remedy: `Set ${lb.key('certificate-id')} or ${lb.key('certificate-name')}, and remove any ${lb.key('tls-passthrough')}.`,
    effect: 'refused',
  });
}

export const tls: Rule<Ocean> = {
  id: 'digitalocean/tls',
  summary: 'A TLS port needs exactly one of a certificate and passthrough, and a certificate needs a port to use it.',
  source: ccmSource('buildForwardingRules, buildTLSForwardingRule, buildHTTP3ForwardingRule'),
  check(lb, report) {
    if (lb.kind !== 'regional' || hasInvalidPorts(lb)) return;
    checkHttp3(lb, report);
    const certificate = certificateKey(lb);
    const rules = lb.derive(forwardingRules);
    const secure = rules.filter(({ protocol, by }) => /^HTTP[S23]$/.test(protocol) && by !== 'http3-port');
    const both = certificate !== undefined && passesThrough(lb);
    const given = certificate ?? (passesThrough(lb) ? 'tls-passthrough' : undefined);
    for (const { port, protocol, by } of both || given === undefined ? secure : []) {
      // The controller does not check a port that is HTTP3 by the protocol key.
      if (both && protocol === 'HTTP3') continue;
      report({
        severity: 'error',
        path: lb.path(by),
        cause: String(port),
        message: `${lb.label(by)} makes port ${port} ${protocol}, which has ${both ? 'both a certificate and' : 'neither a certificate nor'} passthrough, so the load balancer is not created or updated.`,
        remedy: `Set either ${lb.key(certificate ?? 'certificate-id')} or ${lb.key('tls-passthrough')}.`,
        effect: protocol === 'HTTP3' ? 'refused-by-cloud' : 'refused',
      });
    }
    if (given === undefined || secure.length > 0 || rules.some((rule) => rule.tls)) return;
    report({
      // A plain TCP rule passes TLS on as well.
      severity: passesThrough(lb) ? 'warning' : 'error',
      path: lb.path(given),
      cause: 'unused',
      message: `${lb.label(given)} is used on no port, as no TCP port of the Service is ${lb.has('tls-ports') ? `in ${lb.label('tls-ports')}` : '443'}.${passesThrough(lb) ? '' : ' TLS is silently dropped.'}`,
      remedy: `List the Service's TLS ports in ${lb.key('tls-ports')}.`,
      effect: 'ignored',
    });
  },
};
