import type { Rule } from '../../../../model/finding.js';
import { count, figure } from '../../../../model/text.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { requestedRanges } from '../../../../service/source-ranges.js';
import { LBC_SOURCE } from '../../keys.js';
import { isStated, ruleUsage } from '../quotas.js';

export const securityGroupQuota: Rule<LoadBalancer> = {
  id: 'aws/security-group-quota',
  summary:
    'Ports times source ranges pass the quota on rules in a security group. Many accounts have it raised, so it is an error only if the config states the quota.',
  source: `${LBC_SOURCE}/service/model_build_managed_sg.go buildManagedSecurityGroupIngressPermissions`,
  check(lb, report) {
    const usage = ruleUsage(lb);
    if (!usage || usage.used <= usage.limit) return;
    const { ports, sources, icmpRules, used, limit, shared } = usage;
    const { ranges, path } = requestedRanges(lb.service);
    const icmp = icmpRules > 0 ? ` + ${figure(icmpRules)} for ICMP` : '';
    const group = shared
      ? "the nodes' security group, which other Services share"
      : "the load balancer's security group";
    const rangesThatFit = Math.floor(limit / (ports + (icmpRules > 0 ? 1 : 0)));
    const stated = isStated(lb, 'securityGroupRules');
    report({
      severity: stated ? 'error' : 'warning',
      path: ranges.length > 0 ? path : ['spec', 'ports'],
      cause: '',
      size: used,
      message: `${count(ports, 'port')} x ${count(sources, 'source range')}${icmp} = ${count(used, 'rule')} on ${group}; the ${stated ? '' : 'default '}quota is ${figure(limit)}. AWS refuses the rest with RulesPerSecurityGroupLimitExceeded.`,
      remedy: `${rangesThatFit > 0 ? `Merge the ranges into at most ${figure(rangesThatFit)}, use` : 'Use'} fewer ports, or have AWS raise the quota and state it as quotas.securityGroupRules in the config.`,
      effect: 'refused-by-cloud',
    });
  },
};
