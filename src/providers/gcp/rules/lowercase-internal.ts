import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { OLD_TYPE, TYPE } from '../names.js';

export const lowercaseInternal: Rule<LoadBalancer> = {
  id: 'gcp/lowercase-internal',
  summary: 'The deprecated spelling "internal" of the load balancer type.',
  source: 'kubernetes/cloud-provider-gcp providers/gce/gce_annotations.go GetLoadBalancerAnnotationType',
  check(lb, report) {
    const type = lb.find(TYPE) ?? lb.find(OLD_TYPE);
    if (type?.text !== 'internal' || lb.service.loadBalancerClass !== undefined) return;
    const path = lb.path(type.name);
    report({
      severity: 'warning',
      path,
      cause: '',
      message: `${type.key}: the spelling "internal" is deprecated by ${lb.controller.name}, which still accepts it.`,
      remedy: 'Write "Internal".',
      fix: [{ path, set: 'Internal' }],
    });
  },
};
