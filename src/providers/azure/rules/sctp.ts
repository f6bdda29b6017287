import { hasInternalRules, INTERNAL, isGateway, rulePorts } from '../frontend.js';
import { isStandard, UPSTREAM, type AzureRule } from '../settings.js';

export const sctp: AzureRule = {
  id: 'azure/sctp',
  summary: 'An SCTP port on a load balancer that is not both internal and Standard.',
  source: `${UPSTREAM}/azure_loadbalancer.go getExpectedLBRules`,
  check(lb, report) {
    if (isGateway(lb) || (hasInternalRules(lb) && isStandard(lb))) return;
    for (const { index, port, protocol } of lb.derive(rulePorts)) {
      if (protocol !== 'SCTP') continue;
      report({
        severity: 'error',
        path: ['spec', 'ports', index, 'protocol'],
        cause: String(port),
        message: `Port ${port} is SCTP, which the Azure CCM refuses unless the load balancer is internal and of the Standard SKU.`,
        remedy: isStandard(lb) ? `Set ${lb.key(INTERNAL)} to "true", or remove the port.` : 'Remove the port.',
        effect: 'refused',
      });
    }
  },
};
