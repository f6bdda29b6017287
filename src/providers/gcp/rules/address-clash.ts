import type { Rule } from '../../../model/finding.js';
import { printable, quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { claimKey, staticAddress } from '../addresses.js';
import { forwardedSpans } from '../frontend.js';

function overlap(a: string, b: string): boolean {
  const [protocol, low, high = low] = a.split(/[/-]/);
  const [otherProtocol, otherLow, otherHigh = otherLow] = b.split(/[/-]/);
  return protocol === otherProtocol && Number(low) <= Number(otherHigh) && Number(otherLow) <= Number(high);
}

export const addressClash: Rule<LoadBalancer> = {
  id: 'gcp/address-clash',
  summary:
    'Two Services share an address and their forwarding rules overlap. An external rule takes every port from its lowest to its highest.',
  source:
    'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_external.go loadBalancerPortRange; Compute Engine API v1, ForwardingRule.portRange',
  check(lb, report) {
    const asked = lb.derive(staticAddress);
    if (!asked) return;
    for (const address of new Set(asked.values)) {
      for (const { service, ports = [], certain } of lb.rivals(claimKey(address))) {
        const ours = lb.derive(forwardedSpans).find((span) => ports.some((other) => overlap(span, other)));
        if (ours === undefined) continue;
        const theirs = ports.find((other) => overlap(ours, other)) ?? '';
        report({
          severity: certain ? 'error' : 'warning',
          path: asked.path,
          cause: `${address} ${service}`,
          message: `${asked.label}: Service ${printable(service)} also uses ${quote(address)}, and its forwarding rule takes ${theirs}, which overlaps this one's ${ours}. Google Cloud refuses the second rule.`,
          remedy:
            'Use another address, or ports that do not overlap. An external rule takes every port from its lowest to its highest; an internal one with over five ports takes all.',
          effect: 'refused-by-cloud',
        });
        return;
      }
    }
  },
};
