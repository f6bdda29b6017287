import type { Rule } from '../../../model/finding.js';
import { figure, printable } from '../../../model/text.js';
import { EXCLUSION_LABEL } from '../../../service/eligible-nodes.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { INTERNAL_CLASS } from '../names.js';

export const nodeLimit: Rule<LoadBalancer> = {
  id: 'gcp/node-limit',
  summary:
    'More nodes than an instance group (1,000 a zone) or an internal load balancer without subsetting (250) serves.',
  source: 'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_internal.go ensureInternalInstanceGroup',
  check(lb, report) {
    if (!lb.context.facts.nodes) return;
    for (const { what, used, limit } of lb.controller.usage?.(lb) ?? []) {
      if (used <= limit) continue;
      const subsetting =
        lb.kind === 'internal' ? `, or use GKE subsetting (spec.loadBalancerClass: ${INTERNAL_CLASS})` : '';
      report({
        severity: 'warning',
        path: ['spec', 'type'],
        cause: what,
        size: used,
        message: `There would be ${figure(used)} ${printable(what)}, and the limit is ${figure(limit)}. The rest silently get no traffic${lb.service.externalTrafficPolicy === 'Local' ? ', nor do their pods, as spec.externalTrafficPolicy is Local' : ''}.`,
        remedy: `Label nodes that need no traffic with ${EXCLUSION_LABEL}${subsetting}.`,
      });
    }
  },
};
