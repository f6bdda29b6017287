import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Change } from '../../../service/provider.js';
import { CCM_SOURCE } from '../keys.js';
import { listenersOf } from '../listeners.js';
import { noCertificate } from '../rules/no-certificate.js';
import { tlsPort } from '../rules/tls-port.js';

const hasTlsFault = (lb: LoadBalancer): boolean => lb.context.run([tlsPort, noCertificate], lb).length > 0;

export const listenerProtocolChange: Rule<Change> = {
  id: 'aws/listener-protocol-change',
  summary:
    "An update changes the protocol of a listener on the CCM's NLB, as by adding a certificate, and the sync gets stuck.",
  source: `${CCM_SOURCE}/aws_loadbalancer.go ensureLoadBalancerv2`,
  check({ before, after }, report) {
    if (after?.controller !== before.controller || before.kind !== 'nlb' || after.kind !== 'nlb') return;
    const protocols = new Map(listenersOf(before).map(({ port, protocol }) => [port, protocol]));
    for (const { port, protocol, servicePort } of listenersOf(after)) {
      const was = protocols.get(port);
      if (was === undefined || was === protocol) continue;
      // Any other change may undo a stuck one, and a repair is always admitted.
      const staysPlain = protocol === 'TLS' && !before.derive(hasTlsFault);
      report({
        severity: staysPlain ? 'error' : 'warning',
        effect: 'refused-by-cloud',
        path: ['spec', 'ports', servicePort.index],
        cause: String(port),
        message: `The listener on port ${port} changes from ${was} to ${protocol}. The AWS CCM creates the new one before it deletes the old, AWS answers DuplicateListener, and the port stays ${was}.`,
        remedy: staysPlain
          ? 'Put TLS on a new port number. Or waive this rule and, after the edit, delete that listener in AWS.'
          : 'After the edit, delete that listener in AWS; the CCM then creates the new one.',
      });
    }
  },
};
