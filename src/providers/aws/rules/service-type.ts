import type { Rule } from '../../../model/finding.js';
import { printable } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { LBC_SOURCE } from '../keys.js';
import { refused } from '../outcomes.js';
import { TYPE_KEY } from '../stored.js';
import { targetTypeOf } from '../target-groups.js';

export const serviceType: Rule<LoadBalancer> = {
  id: 'aws/service-type',
  summary: 'Annotations hand a Service of another type than LoadBalancer to the Load Balancer Controller.',
  source: `${LBC_SOURCE}/service/service_utils.go IsServiceSupported`,
  check(lb, report) {
    const { isLoadBalancer, type } = lb.service;
    if (isLoadBalancer) return;
    const at = {
      path: ['spec', 'type'],
      cause: type,
      remedy: `Set spec.type to LoadBalancer, or remove ${TYPE_KEY} if the Service should have no load balancer.`,
    };
    if (type !== 'NodePort' && targetTypeOf(lb) === 'instance') {
      const message = `spec.type is ${printable(type)}, but aws-load-balancer-type asks for an NLB with instance targets (aws-load-balancer-nlb-target-type), which need node ports.`;
      report(refused(lb, { ...at, message }));
    } else {
      report({
        ...at,
        severity: 'warning',
        message: `spec.type is ${printable(type)}, yet ${lb.controller.name} runs ${lb.exposure === 'public' ? 'a public' : 'an'} NLB for it because of aws-load-balancer-type. The API server refuses its address in the status.`,
      });
    }
  },
};
