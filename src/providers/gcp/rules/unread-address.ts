import type { Path, Rule } from '../../../model/finding.js';
import { annotationPath } from '../../../model/object.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { staticAddress } from '../addresses.js';
import { ADDRESSES } from '../names.js';
import { isIngressGce } from '../settings.js';

const INGRESS_KEYS = ['kubernetes.io/ingress.global-static-ip-name', 'kubernetes.io/ingress.regional-static-ip-name'];

export const unreadAddress: Rule<LoadBalancer> = {
  id: 'gcp/unread-address',
  summary:
    "A static address is asked for in a way that no controller reads: spec.externalIPs, or an Ingress's annotation.",
  source:
    'kubernetes/ingress-gce pkg/l4/address/to_use.go IPv4ToUse; kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_internal.go ilbIPToUse',
  check(lb, report) {
    if (lb.kind === 'standalone') return;
    const warn = (path: Path, subject: string): void =>
      report({
        severity: 'warning',
        path,
        cause: '',
        message: `${subject}, so it does not choose the load balancer's address.`,
        remedy: `Reserve a regional address, and put it in spec.loadBalancerIP${isIngressGce(lb) ? ` or its name in ${lb.key(ADDRESSES)}` : ''}.`,
        effect: 'ignored',
      });
    for (const key of INGRESS_KEYS) {
      if (lb.service.annotations[key] !== undefined) warn(annotationPath(key), `${key} is read only from an Ingress`);
    }
    if (lb.service.externalIPs.length > 0 && !lb.derive(staticAddress))
      warn(['spec', 'externalIPs'], `spec.externalIPs is never read by ${lb.controller.name}`);
  },
};
