import type { Rule } from '../../../model/finding.js';
import { forcedProtocol, forwardsFor, proxyVersion } from '../build.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

export const proxyProtocol: Rule<Octavia> = {
  id: 'openstack/proxy-protocol',
  summary: 'The PROXY protocol together with X-Forwarded-For, or on a UDP or SCTP port.',
  source: `${ccmSource('makeSvcConf')}; openstack/octavia octavia/common/constants.py VALID_LISTENER_POOL_PROTOCOL_MAP`,
  check(lb, report) {
    if (proxyVersion(lb) === undefined) return;
    const [label, path] = [lb.label('proxy-protocol'), lb.path('proxy-protocol')];
    if (forwardsFor(lb)) {
      report({
        severity: 'error',
        path,
        cause: 'x-forwarded-for',
        message: `${label} and ${lb.label('x-forwarded-for')} are both on, so the OpenStack CCM fails at every sync.`,
        remedy: 'Remove one of them.',
        effect: 'refused',
      });
    }
    if (forcedProtocol(lb)) return;
    for (const { port, protocol } of lb.service.ports) {
      if (protocol === 'TCP') continue;
      report({
        severity: 'error',
        path,
        cause: `${protocol}/${port}`,
        message: `${label} applies to every port, and Octavia refuses a PROXY pool behind ${protocol} port ${port}.`,
        remedy: `Move the ${protocol} port to a Service of its own, or remove ${lb.key('proxy-protocol')}.`,
        effect: 'refused-by-cloud',
      });
    }
  },
};
