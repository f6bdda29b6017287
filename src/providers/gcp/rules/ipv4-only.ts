import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { hasFamily } from '../frontend.js';
import { EXTERNAL_CLASS, INTERNAL_CLASS } from '../names.js';

export const ipv4Only: Rule<LoadBalancer> = {
  id: 'gcp/ipv4-only',
  summary: 'An IPv6 or dual-stack Service on the CCM, which builds only IPv4 load balancers.',
  source: 'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer.go EnsureLoadBalancer',
  check({ service, kind }, report) {
    if (service.ipFamilyPolicy === 'PreferDualStack' || hasFamily(service, 'IPv6') === 'no') return;
    report({
      severity: 'warning',
      path: ['spec', service.ipFamilies.includes('IPv6') ? 'ipFamilies' : 'ipFamilyPolicy'],
      cause: '',
      message:
        'spec.ipFamilies and spec.ipFamilyPolicy ask for IPv6, but the GCP CCM reads neither, so the load balancer has only an IPv4 address.',
      remedy: `For IPv6, have ingress-gce take the Service: spec.loadBalancerClass: ${kind === 'internal' ? INTERNAL_CLASS : EXTERNAL_CLASS}.`,
      effect: 'ignored',
    });
  },
};
