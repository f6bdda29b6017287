import type { Rule } from '../../../../model/finding.js';
import { count, figure } from '../../../../model/text.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { listenerUsage, QUOTAS_SOURCE } from '../quotas.js';

export const listenerQuota: Rule<LoadBalancer> = {
  id: 'aws/listener-quota',
  summary: 'More ports than a load balancer may have listeners.',
  source: QUOTAS_SOURCE,
  check(lb, report) {
    const { used, limit } = listenerUsage(lb);
    if (used <= limit) return;
    const raise =
      lb.kind === 'classic'
        ? ', or have AWS raise the quota and state it as quotas.classicListeners in the config'
        : '; AWS does not raise this quota';
    report({
      severity: 'error',
      path: ['spec', 'ports'],
      cause: '',
      size: used,
      message: `spec.ports needs ${count(used, 'listener')}; the quota is ${figure(limit)} for ${lb.kindName}. AWS refuses with TooManyListeners.`,
      remedy: `Split the ports over ${Math.ceil(used / limit)} Services${raise}.`,
      effect: 'refused-by-cloud',
    });
  },
};
