import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { series } from '../../../model/text.js';
import { forcedProtocol, forwardsFor, listeners, proxyVersion, socketOf, terminatesTls, TLS_REF } from '../build.js';
import type { Octavia, Settings } from '../settings.js';
import { ccmSource, listenerApiSource } from '../sources.js';

/** The controller stops before it touches a listener, so the stored Service does not show what they are. */
const wasRefused = (lb: Octavia): boolean =>
  (lb.isInvalid(TLS_REF) && lb.settings.containerStore === 'barbican') ||
  (forwardsFor(lb) && proxyVersion(lb) !== undefined) ||
  (lb.kind === 'ovn' && forcedProtocol(lb) !== undefined);

export const listenerProtocolChanged: Rule<Change<Settings>> = {
  id: 'openstack/listener-protocol-changed',
  summary: 'An update switches TLS or X-Forwarded-For on a port that stays, which jams the load balancer.',
  source: `${ccmSource('ensureOctaviaListener')}; ${listenerApiSource('_validate_create_listener')}`,
  check: ownChange((before, after, report) => {
    if (forcedProtocol(before)?.protocol === forcedProtocol(after)?.protocol || wasRefused(before)) return;
    const taken = new Set(listeners(before).map(socketOf));
    const stuck = listeners(after).flatMap((listener) => (taken.has(socketOf(listener)) ? [listener.port] : []));
    if (stuck.length === 0) return;
    const name = terminatesTls(before) === terminatesTls(after) ? 'x-forwarded-for' : TLS_REF;
    report({
      severity: 'error',
      path: after.path(name),
      cause: '',
      message: `${after.label(name)} changes the listener protocol of port ${series(stuck, 'and')}. The OpenStack CCM creates the new listener before it deletes the old one, so Octavia refuses it as a duplicate at every sync.`,
      remedy:
        'Create a new Service with the setting, or move to other port numbers in this update and back in a second.',
      effect: 'refused-by-cloud',
    });
  }),
};
