import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { LBC_SOURCE, PREFIX } from '../keys.js';
import { listenersOf, mergesTcpAndUdp } from '../listeners.js';

export const sharedPort: Rule<LoadBalancer> = {
  id: 'aws/shared-port',
  summary: 'A TCP and a UDP port have one number, and only the first gets a listener.',
  source: `${LBC_SOURCE}/service/model_build_listener.go buildListenersLegacy`,
  check(lb, report) {
    const listeners = listenersOf(lb);
    if (listeners.length === lb.service.ports.length || mergesTcpAndUdp(lb)) return;
    const served = new Set(listeners.map(({ servicePort }) => servicePort));
    const merge = `et ${PREFIX}enable-tcp-udp-listener: "true".`;
    for (const port of lb.service.ports.filter((each) => !served.has(each))) {
      report({
        severity: 'warning',
        effect: 'ignored',
        path: ['spec', 'ports', port.index, 'protocol'],
        cause: String(port.port),
        message: `Port ${port.port}/${port.protocol} gets no listener: ${lb.controller.name} builds one for each port number, and silently drops the second protocol.`,
        remedy: lb.atLeast('2.13.0')
          ? `For one TCP_UDP listener, s${merge}`
          : `Upgrade to 2.13.0 or later, and s${merge}`,
      });
    }
  },
};
