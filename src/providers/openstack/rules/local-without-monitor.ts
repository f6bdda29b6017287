import type { Rule } from '../../../model/finding.js';
import { isMonitored } from '../build.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

export const localWithoutMonitor: Rule<Octavia> = {
  id: 'openstack/local-without-monitor',
  summary: 'externalTrafficPolicy is Local, and no health monitor takes the nodes with no pod out of the pool.',
  source: ccmSource('makeSvcConf'),
  check(lb, report) {
    if (lb.service.externalTrafficPolicy !== 'Local' || isMonitored(lb) !== false) return;
    report({
      severity: 'warning',
      path: ['spec', 'externalTrafficPolicy'],
      cause: '',
      message:
        'spec.externalTrafficPolicy is Local, but the load balancer has no health monitor. Nodes with no pod stay in the pool and drop their share of the traffic.',
      remedy: `Set ${lb.key('enable-health-monitor')} to "true".`,
    });
  },
};
