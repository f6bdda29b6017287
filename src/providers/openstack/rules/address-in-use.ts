import type { Rule } from '../../../model/finding.js';
import { printable, quote } from '../../../model/text.js';
import { surestRival } from '../../../service/rules/duplicate-name.js';
import { addressKey, hasLoadBalancer, LOAD_BALANCER_ID } from '../claims.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

export const addressInUse: Rule<Octavia> = {
  id: 'openstack/address-in-use',
  summary: 'Another Service has or asks for the same address, and the two do not share a load balancer.',
  source: ccmSource('ensureFloatingIP'),
  check(lb, report) {
    const address = lb.service.loadBalancerIP;
    if (address === undefined || hasLoadBalancer(lb)) return;
    const rival = surestRival(lb, addressKey(lb, address));
    if (!rival) return;
    report({
      severity: rival.certain ? 'error' : 'warning',
      path: ['spec', 'loadBalancerIP'],
      cause: address,
      message: `spec.loadBalancerIP ${quote(address)} is claimed by Service ${printable(rival.service)} too. An address serves one load balancer, whatever the ports, so the OpenStack CCM fails on the second at every sync.`,
      remedy: `Choose another address, or share that Service's load balancer through ${lb.key(LOAD_BALANCER_ID)}.`,
      effect: 'refused',
    });
  },
};
