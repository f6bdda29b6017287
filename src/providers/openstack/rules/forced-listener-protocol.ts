import type { Rule } from '../../../model/finding.js';
import { forcedProtocol, isMonitored, TLS_REF } from '../build.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

export const forcedListenerProtocol: Rule<Octavia> = {
  id: 'openstack/forced-listener-protocol',
  summary: 'TLS and X-Forwarded-For apply to every port, also to one that speaks something else.',
  source: ccmSource('buildListenerCreateOpt'),
  check(lb, report) {
    const forced = forcedProtocol(lb);
    if (!forced) return;
    const { ports } = lb.service;
    const mismatched = forced.by === TLS_REF ? 80 : 443;
    for (const { port, protocol } of ports) {
      const lost = protocol !== 'TCP';
      if (!lost && port !== mismatched) continue;
      // Octavia refuses two TCP-based listeners on one port, and a UDP or SCTP monitor on an HTTP pool.
      const refused =
        lost &&
        (ports.some((other) => other.port === port && other.protocol !== protocol) ||
          (isMonitored(lb) && lb.service.externalTrafficPolicy !== 'Local'));
      const consequence = lost
        ? `${protocol} port ${port} silently becomes a TCP listener, which ${refused ? 'Octavia refuses' : `serves no ${protocol}`}`
        : `port ${port} does not serve ${port === 80 ? 'plain HTTP' : 'HTTPS'}`;
      report({
        severity: lost ? 'error' : 'warning',
        path: lb.path(forced.by),
        cause: `${protocol}/${port}`,
        message: `${lb.label(forced.by)} makes every listener ${forced.protocol}, so ${consequence}.`,
        remedy: `Move port ${port} to a Service of its own, without ${lb.key(forced.by)}.`,
        effect: refused ? 'refused-by-cloud' : undefined,
      });
    }
  },
};
