import { quote } from '../../../model/text.js';
import { ADDRESSES, FIELD_PATH, requestOf, spellingOf } from '../request.js';
import { SERVICE_GO, type MetalLbRule } from '../settings.js';

export const loadBalancerIp: MetalLbRule = {
  id: 'metallb/load-balancer-ip',
  summary: 'spec.loadBalancerIP is set beside the annotation or is malformed; or it works, but is deprecated.',
  source: `${SERVICE_GO} getDesiredLbIPs`,
  check(lb, report) {
    const text = lb.service.loadBalancerIP;
    if (text === undefined) return;
    const name = spellingOf(lb, ADDRESSES);
    const key = lb.key(name);
    const remove = { path: FIELD_PATH, remove: true } as const;
    if (lb.has(name)) {
      report({
        severity: 'error',
        path: FIELD_PATH,
        cause: 'both',
        message: `spec.loadBalancerIP and ${key} are both set. MetalLB refuses that even when they are equal, and allocates no address.`,
        remedy: 'Remove the field.',
        effect: 'refused',
        fix: lb.text(name) === text && !lb.isInvalid(name) ? [remove] : undefined,
      });
    } else if (!lb.derive(requestOf)?.addresses) {
      report({
        severity: 'error',
        path: FIELD_PATH,
        cause: text,
        message: `spec.loadBalancerIP: ${quote(text)} is not one IP address, so MetalLB allocates none.`,
        remedy: `Write one address with no spaces. An IPv4 and an IPv6 address go in ${key} instead.`,
        effect: 'refused',
      });
    } else if (lb.atLeast('0.12.0')) {
      report({
        severity: 'warning',
        path: FIELD_PATH,
        cause: text,
        message: `spec.loadBalancerIP works, but is deprecated, and MetalLB reads ${key} to the same effect.`,
        remedy: `Move ${quote(text)} to ${key}, and remove the field in the same edit: MetalLB refuses both at once.`,
        fix: lb.find(name) ? undefined : [{ path: lb.path(name), set: text }, remove],
      });
    }
  },
};
