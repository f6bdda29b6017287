import type { Rule } from '../../../model/finding.js';
import { annotationsOf } from '../../../model/object.js';
import { isLive } from '../../../service/status.js';
import { isMonitored } from '../build.js';
import { hasLoadBalancer } from '../claims.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

/** The SDK takes 0 for a missing value, and checks that only when a monitor is created on its own. */
export const zeroProbeTime: Rule<Octavia> = {
  id: 'openstack/zero-probe-time',
  summary: 'A monitor delay or timeout of 0. An error if the monitor is being added to a load balancer that exists.',
  source: `${ccmSource('createOctaviaHealthMonitor')}; gophercloud/gophercloud openstack/loadbalancer/v2/monitors/requests.go CreateOpts`,
  check(lb, report) {
    for (const name of ['health-monitor-delay', 'health-monitor-timeout']) {
      if (lb.number(name) !== 0 || !isMonitored(lb)) continue;
      const { old } = lb.context;
      const hadNone =
        !old || (annotationsOf(old)[lb.key('enable-health-monitor')] !== 'true' && lb.settings.createMonitor === false);
      const refused = hasLoadBalancer(lb) && hadNone && (old !== undefined || !isLive(lb.service));
      report({
        severity: refused ? 'error' : 'warning',
        path: lb.path(name),
        cause: '',
        message: `${lb.label(name)} is 0, on which the OpenStack CCM fails whenever it adds a monitor to a load balancer that exists.`,
        remedy: 'Write 1 or more.',
        effect: refused ? 'refused' : undefined,
      });
    }
  },
};
