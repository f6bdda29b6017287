import type { Rule } from '../../../model/finding.js';
import { figure } from '../../../model/text.js';
import { quotaName, sizeOfType, usage } from '../limits.js';
import type { Hcloud } from '../settings.js';
import { opsSource } from '../sources.js';

export const typeLimit: Rule<Hcloud> = {
  id: 'hetzner/type-limit',
  summary: 'More targets, ports or certificates than the type of the load balancer holds.',
  source: `${opsSource('ReconcileHCLBTargets')}; hetznercloud/hcloud-go hcloud/load_balancer_type.go LoadBalancerType`,
  check(lb, report) {
    for (const { what, used, limit } of usage(lb)) {
      const size = used > limit && sizeOfType(lb);
      if (!size) continue;
      const skipped = what === 'targets';
      const consequence = skipped
        ? 'The Hetzner CCM leaves nodes out at random, and reports MaxTargetsReached only on the Nodes'
        : 'Hetzner refuses the rest';
      report({
        severity: skipped || !size.certain ? 'warning' : 'error',
        path: lb.path('type'),
        cause: what,
        size: used - limit,
        message: `The load balancer needs ${figure(used)} ${what}, and an ${size.type} holds ${figure(limit)}. ${consequence}.`,
        remedy: `Choose a larger ${lb.key('type')}${skipped ? `, or fewer nodes with ${lb.key('node-selector')}` : ''}. If Hetzner has raised the limit, state the quota ${quotaName(size.type, what)} in the config.`,
        effect: skipped ? 'ignored' : 'refused-by-cloud',
      });
    }
  },
};
