import type { Rival } from '../../../model/claims.js';
import type { Rule } from '../../../model/finding.js';
import { count, printable } from '../../../model/text.js';
import { claimOn } from '../../../service/rules/duplicate-name.js';
import { isLive } from '../../../service/status.js';
import { INTERNAL, isInternal, listeners, socketOf } from '../build.js';
import { LOAD_BALANCER_ID } from '../claims.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

interface Clash {
  readonly cause: string;
  readonly certain: boolean;
  readonly because: string;
  readonly remedy: string;
}

function portClashes(lb: Octavia, rivals: readonly Rival[]): Clash[] {
  const sockets = new Set(listeners(lb).map(socketOf));
  return rivals.flatMap(({ service, ports = [], certain }) =>
    ports
      .filter((socket) => sockets.has(socket))
      .map((socket) => ({
        cause: `${service} ${socket}`,
        certain,
        because: `Service ${printable(service)} has port ${socket} on that load balancer`,
        remedy: 'Choose another port, or remove the annotation to get a load balancer of its own.',
      })),
  );
}

/** Checked only when a Service joins, so one that has its address is past them. */
function joiningClashes(lb: Octavia, rivals: readonly Rival[]): Clash[] {
  const clashes: Clash[] = [];
  const internal = isInternal(lb) ? rivals[0] : rivals.find(({ terms }) => terms?.internal === 'true');
  // With no other holder in sight, it may be the owner: a Service restored from a backup.
  const mayShare = isInternal(lb) && !lb.context.old && !lb.find('load-balancer-address');
  if (internal || mayShare) {
    clashes.push({
      cause: 'internal',
      certain: internal?.certain ?? false,
      because: `an internal load balancer cannot be shared with ${internal ? `Service ${printable(internal.service)}` : 'another Service, or adopted'}`,
      remedy: `Remove the annotation, or ${INTERNAL} from every Service that shares it.`,
    });
  }
  const { maxSharedLb } = lb.settings;
  if (rivals.length >= maxSharedLb) {
    clashes.push({
      cause: 'max-shared-lb',
      certain: lb.installed.declared && rivals.filter(({ certain }) => certain).length >= maxSharedLb,
      because: `max-shared-lb allows ${count(maxSharedLb, 'Service')} on one load balancer, and this would be one more`,
      remedy: 'Raise max-shared-lb in cloud.conf and maxSharedLb in the config, or remove the annotation.',
    });
  }
  return clashes;
}

export const sharing: Rule<Octavia> = {
  id: 'openstack/sharing',
  summary: 'Services that share a load balancer have a port in common, are internal, or are too many.',
  source: ccmSource('ensureOctaviaLoadBalancer, checkListenerPorts'),
  check(lb, report) {
    for (const { key, path } of claimOn(lb, LOAD_BALANCER_ID)) {
      const rivals = lb.rivals(key);
      const clashes = [...portClashes(lb, rivals), ...(isLive(lb.service) ? [] : joiningClashes(lb, rivals))];
      for (const { cause, certain, because, remedy } of clashes) {
        report({
          severity: certain ? 'error' : 'warning',
          path,
          cause,
          message: `${lb.label(LOAD_BALANCER_ID)}: ${because}. The OpenStack CCM then fails at every sync.`,
          remedy,
          effect: 'refused',
        });
      }
    }
  },
};
