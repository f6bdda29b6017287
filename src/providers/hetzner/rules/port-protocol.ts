import type { Rule } from '../../../model/finding.js';
import { listeners } from '../build.js';
import type { Hcloud } from '../settings.js';
import { opsSource } from '../sources.js';

export const portProtocol: Rule<Hcloud> = {
  id: 'hetzner/port-protocol',
  summary: 'A UDP or SCTP port, which the load balancer does not serve. An error if no port is left.',
  source: opsSource('ReconcileHCLBServices'),
  check(lb, report) {
    for (const { index, port, protocol } of lb.service.ports) {
      if (protocol === 'TCP') continue;
      const idle = lb.derive(listeners).length === 0;
      report({
        severity: idle ? 'error' : 'warning',
        path: ['spec', 'ports', index, 'protocol'],
        cause: `${protocol}/${port}`,
        message: `Port ${port} is ${protocol}, and Hetzner load balancers carry only TCP. The Hetzner CCM skips it${idle ? ', and builds a billed load balancer that serves nothing' : ''}.`,
        remedy: 'Serve it from a NodePort Service, or through a host port.',
        effect: 'ignored',
      });
    }
  },
};
