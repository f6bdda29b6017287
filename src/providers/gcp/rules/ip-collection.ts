import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { hasFamily } from '../frontend.js';
import { IP_COLLECTION, SUBNET } from '../names.js';
import type { IngressGceSettings } from '../settings.js';

export const ipCollection: Rule<LoadBalancer<IngressGceSettings>> = {
  id: 'gcp/ip-collection',
  summary:
    'An IPv6 collection on a Service that has IPv4 or names a subnet. An error if --enable-byo-ipv6 is known to be on.',
  source: 'kubernetes/ingress-gce pkg/l4/resources/l4netlb.go EnsureFrontend',
  check(lb, report) {
    const { byoIpv6 } = lb.settings;
    if (byoIpv6 === false || !lb.has(IP_COLLECTION)) return;
    const conflict = (cause: string, fault: string, remedy: string): void =>
      report({
        severity: byoIpv6 ? 'error' : 'warning',
        path: lb.path(IP_COLLECTION),
        cause,
        message: `${lb.label(IP_COLLECTION)} ${fault}, so ingress-gce fails at every sync${byoIpv6 ? '' : ' (or ignores it, without --enable-byo-ipv6)'}.`,
        remedy,
        effect: 'refused',
      });
    if (hasFamily(lb.service, 'IPv4') === 'yes')
      conflict(
        'IPv4',
        'is only for an IPv6-only Service',
        'Set spec.ipFamilies: [IPv6] with spec.ipFamilyPolicy: SingleStack, or remove it.',
      );
    if (lb.has(SUBNET)) conflict('subnet', `cannot be set with ${lb.label(SUBNET)}`, 'Remove one of the two.');
  },
};
