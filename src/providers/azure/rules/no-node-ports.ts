import { noNodePorts } from '../../../service/rules/no-node-ports.js';
import type { Port } from '../../../service/service.js';
import { familiesOf, hasInternalRules, isFloatingIpOff, isGateway, rulePorts } from '../frontend.js';
import { isSound, probesOf, targetOf } from '../probes.js';
import { UPSTREAM, type AzureLb, type AzureRule } from '../settings.js';

/** Floating IP is also off for the IPv6 rules of an internal load balancer. */
const rulesUseNodePorts = (lb: AzureLb): boolean =>
  !isGateway(lb) && (isFloatingIpOff(lb) || (hasInternalRules(lb) && lb.derive(familiesOf).includes('IPv6')));

const portsInNeed = (lb: AzureLb): ReadonlySet<Port | number | undefined> =>
  new Set([
    ...(rulesUseNodePorts(lb) ? lb.derive(rulePorts) : []),
    ...lb.derive(probesOf).flatMap((probe) => (isSound(lb, probe) ? [targetOf(lb, probe)] : [])),
  ]);

const rule = noNodePorts('azure', {
  source: `${UPSTREAM}/azure_loadbalancer.go getExpectedLBRules`,
  severity: 'error',
  effect: 'refused-by-cloud',
  consequence: 'asks for a rule or health probe on port 0, which Azure refuses',
  needsOne: (port, lb) => (lb as AzureLb).derive(portsInNeed).has(port),
});

export const noNodePort: AzureRule = {
  ...rule,
  check(lb, report) {
    rule.check(lb, (problem) => {
      const mayShareProbe =
        !lb.installed.declared && lb.service.externalTrafficPolicy !== 'Local' && !rulesUseNodePorts(lb);
      const message = `${problem.message} That holds unless clusterServiceLoadBalancerHealthProbeMode is shared.`;
      report(mayShareProbe ? { ...problem, severity: 'warning', message } : problem);
    });
  },
};
