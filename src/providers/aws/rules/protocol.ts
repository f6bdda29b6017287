import type { Report, Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Port } from '../../../service/service.js';
import { CCM_SOURCE, LBC_SOURCE, PREFIX } from '../keys.js';
import { refused, refusedByAws } from '../outcomes.js';
import { isCcm } from '../settings.js';

const USE_LBC = 'Split the Service in two, or hand a new one to the AWS Load Balancer Controller.';

function checkCcm(lb: LoadBalancer, { index, port, protocol }: Port, first: Port, report: Report): void {
  const at = { path: ['spec', 'ports', index, 'protocol'], cause: `${protocol}/${port}` };
  if (protocol === 'SCTP' || (protocol === 'UDP' && lb.kind === 'classic')) {
    const message = `Port ${port} has protocol ${protocol}, which ${lb.kindName} cannot carry.`;
    const remedy = protocol === 'UDP' ? `Set ${PREFIX}type: "nlb" on a new Service.` : 'Use TCP or UDP.';
    report(refused(lb, { ...at, message, remedy }));
  } else if (protocol !== first.protocol && lb.kind === 'nlb' && first.protocol !== 'SCTP') {
    const message = `Port ${port} is ${protocol} and port ${first.port} is ${first.protocol}, but all ports must have one protocol.`;
    report(refused(lb, { ...at, message, remedy: USE_LBC }));
  }
}

export const protocol: Rule<LoadBalancer> = {
  id: 'aws/protocol',
  summary: 'A protocol, or a mix of protocols, that the load balancer cannot carry.',
  source: `${CCM_SOURCE}/aws.go checkProtocol, checkMixedProtocol; ${LBC_SOURCE}/service/model_build_listener.go buildListenerSpec`,
  check(lb, report) {
    const { ports } = lb.service;
    for (const port of ports) {
      if (isCcm(lb)) {
        checkCcm(lb, port, ports[0] ?? port, report);
      } else if (port.protocol === 'SCTP') {
        report(
          refusedByAws(lb, {
            path: ['spec', 'ports', port.index, 'protocol'],
            cause: `SCTP/${port.port}`,
            message: `Port ${port.port} has protocol SCTP, which ${lb.kindName} cannot carry.`,
            remedy: 'Use TCP or UDP.',
          }),
        );
      }
    }
  },
};
