import type { Rule } from '../../../../model/finding.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { CCM_SOURCE } from '../../keys.js';
import { LBC_CLASS } from '../../settings.js';
import { liveService } from '../../stored.js';

export const noNewCcmNlb: Rule<LoadBalancer> = {
  id: 'aws/no-new-ccm-nlb',
  summary:
    'A new Network Load Balancer that the CCM would build, in a cluster that wants them from the Load Balancer Controller.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go isNLB`,
  optIn: true,
  check(lb, report) {
    if (lb.kind !== 'nlb' || liveService(lb)) return;
    const scheme = lb.exposure === 'private' ? 'internal' : 'internet-facing';
    const dropped = ['type', 'internal'].filter((name) => lb.find(name)).map((name) => lb.key(name));
    report({
      severity: 'error',
      path: lb.path('type'),
      cause: '',
      message: `${lb.label('type')}: "nlb" asks ${lb.controller.name} for a new NLB, and this cluster takes new ones only from the AWS Load Balancer Controller.`,
      remedy: `Remove ${dropped.join(' and ')}, and set spec.loadBalancerClass: ${LBC_CLASS}, ${lb.key('nlb-target-type')}: "instance" and ${lb.key('scheme')}: "${scheme}".`,
    });
  },
};
