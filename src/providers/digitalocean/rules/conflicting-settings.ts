import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { asksInternal } from '../access.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

export const conflictingSettings: Rule<Ocean> = {
  id: 'digitalocean/conflicting-settings',
  summary: 'Both size keys, or a dual-stack internal load balancer.',
  source: ccmSource('buildLoadBalancerRequestWithNodeState, getNetworkStack'),
  check(lb, report) {
    const conflict = (name: string, other: string): void => {
      report({
        severity: 'error',
        path: lb.path(name),
        cause: '',
        message: `${lb.label(name)} ${quote(lb.text(name) ?? '')} cannot go with ${lb.label(other)} ${quote(lb.text(other) ?? '')}, so the DigitalOcean CCM fails at every sync.`,
        remedy: `Remove ${lb.key(name)}.`,
        effect: 'refused',
      });
    };
    if (lb.has('size-slug') && lb.number('size-unit')) conflict('size-slug', 'size-unit');
    if (lb.string('network-stack') === 'DUALSTACK' && asksInternal(lb)) conflict('network-stack', 'network');
  },
};
