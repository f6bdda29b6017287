import type { Rule } from '../../../model/finding.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

export const portProtocol: Rule<Ocean> = {
  id: 'digitalocean/port-protocol',
  summary: 'An SCTP port.',
  source: ccmSource('buildForwardingRule, buildRegionalNetworkForwardingRule'),
  check({ service }, report) {
    for (const { index, port, protocol } of service.ports) {
      if (protocol !== 'SCTP') continue;
      report({
        severity: 'error',
        path: ['spec', 'ports', index, 'protocol'],
        cause: String(port),
        message: `Port ${port} is SCTP. The DigitalOcean CCM takes only TCP and UDP, and fails at every sync.`,
        remedy: 'Remove the port.',
        effect: 'refused',
      });
    }
  },
};
