import type { Rule } from '../../../model/finding.js';
import { sizeOf } from '../../../model/nodes.js';
import { count } from '../../../model/text.js';
import { selectNodes, servesLoadBalancers } from '../../../service/eligible-nodes.js';
import { asksInternal, isSurelyNetwork, publicFamilies, targetsOf } from '../access.js';
import { requestedKind } from '../identity.js';
import { NETWORK, TYPE } from '../keys.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

export const nodeAddresses: Rule<Ocean> = {
  id: 'digitalocean/node-addresses',
  summary:
    'An external REGIONAL_NETWORK load balancer needs a node with a public IPv4 address and, if dual-stack, IPv6 on all.',
  source: ccmSource('filterAndClassifyNodes, getNetworkStack'),
  check(lb, report) {
    if (!lb.context.facts.nodes || asksInternal(lb)) return;
    const kinds = [lb.kind, requestedKind(lb.service, lb.installed.version, lb.settings)];
    const nodes = kinds.includes('network') ? targetsOf(lb, 'network') : undefined;
    if (!nodes) return;
    const severity = isSurelyNetwork(lb) ? 'error' : 'warning';
    if (nodes.length === 0 && selectNodes(lb, 'all', (set) => servesLoadBalancers(set))?.length) {
      report({
        severity,
        path: ['spec', 'type'],
        cause: 'IPv4',
        message:
          'No node has a public IPv4 address, which an external REGIONAL_NETWORK load balancer needs, so the DigitalOcean CCM fails at every sync.',
        remedy: `Set ${TYPE} to "REGIONAL", or ${NETWORK} to "INTERNAL".`,
        effect: 'refused',
      });
    }
    if (lb.string('network-stack') !== 'DUALSTACK') return;
    const lacking = sizeOf(nodes.filter((set) => publicFamilies(set)?.includes('IPv6') === false));
    if (lacking === 0) return;
    report({
      severity,
      path: lb.path('network-stack'),
      cause: 'IPv6',
      message: `${lb.label('network-stack')} is DUALSTACK, which on REGIONAL_NETWORK needs a public IPv6 address on every node. It is missing on ${count(lacking, 'node')}, so the DigitalOcean CCM fails at every sync.`,
      remedy: `Remove it, or set ${TYPE} to "REGIONAL".`,
      effect: 'refused',
    });
  },
};
