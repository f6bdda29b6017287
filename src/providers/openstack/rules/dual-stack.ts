import type { Rule } from '../../../model/finding.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

export const dualStack: Rule<Octavia> = {
  id: 'openstack/dual-stack',
  summary: 'A dual-stack Service gets a load balancer for its first family only.',
  source: ccmSource('checkService'),
  check({ service }, report) {
    if (service.ipFamilies.length < 2 && service.ipFamilyPolicy !== 'RequireDualStack') return;
    report({
      severity: 'warning',
      path: ['spec', service.ipFamilies.length < 2 ? 'ipFamilyPolicy' : 'ipFamilies'],
      cause: '',
      message: 'The Service is dual-stack, but the OpenStack CCM serves only the first of spec.ipFamilies.',
      remedy: 'Use one Service for IPv4 and one for IPv6, each with spec.ipFamilyPolicy: SingleStack.',
      effect: 'ignored',
    });
  },
};
