import type { Rule } from '../../../model/finding.js';
import { LoadBalancer } from '../../../service/load-balancer.js';
import { Service } from '../../../service/service.js';
import { isLive } from '../../../service/status.js';
import { isMonitored, proxyVersion } from '../build.js';
import { hasLoadBalancer } from '../claims.js';
import type { Octavia, Settings } from '../settings.js';
import { ccmSource } from '../sources.js';

/** ensureOctaviaHealthMonitor creates a monitor for a pool that has none or is new, and for another kind of probe. */
function addsMonitor(lb: Octavia): boolean {
  const { service, ownership, context, registry } = lb;
  if (!hasLoadBalancer(lb)) return false;
  if (!context.old) return !isLive(service);
  const old = new Service(context.old, context.manifest);
  const keys = Object.keys(old.annotations).map((key) => ({ key, info: registry.lookUp(key) }));
  const before = new LoadBalancer<Settings>(old, keys, ownership, context, registry);
  const known = new Set(old.ports.map(({ port }) => port));
  const mayProbeHttp = lb.kind !== 'ovn' && service.ports.some(({ protocol }) => protocol !== 'UDP');
  return (
    isMonitored(before) === false ||
    proxyVersion(before) !== proxyVersion(lb) ||
    service.ports.some(({ port }) => !known.has(port)) ||
    (mayProbeHttp && service.externalTrafficPolicy !== old.externalTrafficPolicy)
  );
}

/** The SDK takes 0 for a missing value, and checks that only when a monitor is created on its own. */
export const zeroProbeTime: Rule<Octavia> = {
  id: 'openstack/zero-probe-time',
  summary: 'A monitor delay or timeout of 0. An error if a monitor is being added to a load balancer that exists.',
  source: `${ccmSource('ensureOctaviaHealthMonitor')}; gophercloud/gophercloud openstack/loadbalancer/v2/monitors/requests.go CreateOpts`,
  check(lb, report) {
    for (const name of ['health-monitor-delay', 'health-monitor-timeout']) {
      if (lb.number(name) !== 0 || !isMonitored(lb)) continue;
      const refused = lb.derive(addsMonitor);
      report({
        severity: refused ? 'error' : 'warning',
        path: lb.path(name),
        cause: refused ? 'added' : '',
        message: `${lb.label(name)} is 0, on which the OpenStack CCM fails whenever it adds a monitor to a load balancer that exists.`,
        remedy: 'Write 1 or more.',
        effect: refused ? 'refused' : undefined,
      });
    }
  },
};
