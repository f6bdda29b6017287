import { ADDRESSES, requestOf, spellingOf } from '../request.js';
import { SERVICE_GO, type MetalLbRule } from '../settings.js';

export const externalIps: MetalLbRule = {
  id: 'metallb/external-ips',
  summary: 'spec.externalIPs is the only place that names an address, and MetalLB never reads it.',
  source: `${SERVICE_GO} getDesiredLbIPs`,
  check(lb, report) {
    if (lb.service.externalIPs.length === 0 || lb.derive(requestOf)) return;
    report({
      severity: 'warning',
      path: ['spec', 'externalIPs'],
      cause: '',
      message:
        'spec.externalIPs is not read by MetalLB, which does not announce it and allocates an address of its own choice.',
      remedy: `To ask MetalLB for that address, write it in ${lb.key(spellingOf(lb, ADDRESSES))}.`,
      effect: 'ignored',
    });
  },
};
