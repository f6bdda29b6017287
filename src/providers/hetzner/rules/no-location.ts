import type { Rule } from '../../../model/finding.js';
import { isLive } from '../../../service/status.js';
import { orDefault } from '../build.js';
import type { Hcloud } from '../settings.js';
import { opsSource } from '../sources.js';

export const noLocation: Rule<Hcloud> = {
  id: 'hetzner/no-location',
  summary:
    "A new load balancer has neither a location nor a network zone. A warning while the cluster's defaults are unknown.",
  source: opsSource('Create'),
  check(lb, report) {
    const location = orDefault(lb, 'location', lb.settings.location);
    const zone = orDefault(lb, 'network-zone', lb.settings.networkZone);
    if (Boolean(location) || Boolean(zone) || isLive(lb.service)) return;
    const known = location === '' && zone === '';
    const adopts = lb.has('name');
    const unless = known ? (adopts ? ', unless it adopts one by name' : '') : ', unless it has a default for one';
    report({
      severity: known && !adopts ? 'error' : 'warning',
      path: lb.path('location'),
      cause: '',
      message: `Neither ${lb.label('location')} nor ${lb.label('network-zone')} is set, so the Hetzner CCM cannot create the load balancer${unless}.`,
      remedy: `Set one of them${known ? '' : ", or state the controller's location or networkZone in the config"}.`,
      effect: 'refused',
    });
  },
};
