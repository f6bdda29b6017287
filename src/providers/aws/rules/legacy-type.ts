import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { LBC_SOURCE, PREFIX } from '../keys.js';

export const legacyType: Rule<LoadBalancer> = {
  id: 'aws/legacy-type',
  summary: 'The type is the deprecated `nlb-ip`, or is `nlb` as for the CCM, whose default scheme is the opposite.',
  source: `${LBC_SOURCE}/service/model_build_load_balancer.go buildLoadBalancerScheme`,
  check(lb, report) {
    const type = lb.text('type');
    if (type === 'nlb-ip' && lb.atLeast('2.2.0')) {
      report({
        severity: 'warning',
        path: lb.path('type'),
        cause: type,
        message: `aws-load-balancer-type "nlb-ip" is deprecated by ${lb.controller.name}, which still accepts it.`,
        remedy: `Write "external", with ${PREFIX}nlb-target-type: "ip". The NLB is kept.`,
      });
    } else if (type === 'nlb' && !lb.has('scheme') && !lb.has('internal') && lb.exposure === 'private') {
      report({
        severity: 'warning',
        path: lb.path('type'),
        cause: type,
        message: `aws-load-balancer-type "nlb" is written for the AWS CCM, which makes a public NLB. Here ${lb.controller.name} takes the Service by its class, and makes an internal one.`,
        remedy: `Set ${PREFIX}scheme to "internal" or "internet-facing".`,
      });
    }
  },
};
