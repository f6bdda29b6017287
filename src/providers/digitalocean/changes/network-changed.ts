import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { asksInternal } from '../access.js';
import type { Settings } from '../settings.js';
import { API_SOURCE, ccmSource } from '../sources.js';

export const networkChanged: Rule<Change<Settings>> = {
  id: 'digitalocean/network-changed',
  summary:
    'An update changes the network, which is fixed at creation. An error if the load balancer then stays public.',
  source: `${ccmSource('updateLoadBalancer')}; ${API_SOURCE}`,
  check: ownChange((before, after, report) => {
    const internal = asksInternal(after);
    if (internal === asksInternal(before) || after.isInvalid('network')) return;
    if (after.exposure === 'unknown' || before.exposure !== (internal ? 'public' : 'private')) return;
    report({
      severity: internal ? 'error' : 'warning',
      path: after.path('network'),
      cause: '',
      message: `${after.label('network')} changes to ${internal ? 'INTERNAL' : 'EXTERNAL'}, but the network is fixed at creation and the DigitalOcean CCM never rebuilds, so the load balancer stays ${before.exposure}.`,
      remedy: 'Undo the change. Create a new Service with that network, move clients to it and delete this one.',
      effect: internal ? 'exposed' : 'ignored',
    });
  }),
};
