import { isPrivate, parseAddress } from '../../../grammar/address.js';
import type { Problem, Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { isLive } from '../../../service/status.js';
import { isInternal, isIPv6 } from '../build.js';
import { LOAD_BALANCER_ID } from '../claims.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

type Fault = Pick<Problem, 'severity' | 'message' | 'remedy'>;

function faultOf(text: string, lb: Octavia): Fault | undefined {
  const address = parseAddress(text);
  const role = isInternal(lb) || isIPv6(lb) ? 'virtual IP' : 'floating IP';
  if (!address) {
    const message = `is not an IP address, so OpenStack refuses it as the ${role}`;
    return { severity: 'error', message, remedy: 'Write one IP address.' };
  }
  const [stated] = lb.service.ipFamilies;
  if (address.family !== (stated ?? 'IPv4')) {
    return {
      severity: stated === undefined ? 'warning' : 'error',
      message: `is an ${address.family} address, so OpenStack refuses it as the ${role} of an ${stated ?? 'IPv4'} Service`,
      remedy: `Write an ${stated ?? 'IPv4'} address, or put ${address.family} first in spec.ipFamilies.`,
    };
  }
  if (!isInternal(lb) || isIPv6(lb) || isPrivate(address)) return undefined;
  return {
    severity: 'warning',
    message:
      'is a public address, but an internal load balancer takes it as its virtual IP, which must be in its subnet',
    remedy: 'Write a free address of that subnet.',
  };
}

/** The field is the only way to choose an address here, so its mere use draws no finding. */
export const loadBalancerIP: Rule<Octavia> = {
  id: 'openstack/load-balancer-ip',
  summary: "spec.loadBalancerIP is not an address, or does not suit the load balancer's family or scheme.",
  source: ccmSource('createOctaviaLoadBalancer, ensureFloatingIP'),
  check(lb, report) {
    const text = lb.service.loadBalancerIP;
    const fault = text === undefined || isLive(lb.service) ? undefined : faultOf(text, lb);
    if (text === undefined || !fault) return;
    // A load balancer that is shared or adopted may have its address already.
    const refused = fault.severity === 'error' && !lb.has(LOAD_BALANCER_ID);
    report({
      severity: refused ? 'error' : 'warning',
      path: ['spec', 'loadBalancerIP'],
      cause: text,
      message: `spec.loadBalancerIP ${quote(text)} ${fault.message}.`,
      remedy: fault.remedy,
      effect: refused ? 'refused-by-cloud' : undefined,
    });
  },
};
