import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { quote } from '../../../model/text.js';
import { leavesLoadBalancer } from '../identity.js';
import { LOAD_BALANCER_ID } from '../keys.js';
import type { Settings } from '../settings.js';
import { ccmSource } from '../sources.js';

export const lostByRename: Rule<Change<Settings>> = {
  id: 'digitalocean/lost-by-rename',
  summary: 'One update drops the id and changes the custom name, so the load balancer leaks.',
  source: ccmSource('findLoadBalancerByName'),
  check: ownChange((before, after, report) => {
    if (after.has(LOAD_BALANCER_ID) || !leavesLoadBalancer(after.service, before.service)) return;
    const name = before.string('name') ?? '';
    report({
      severity: 'error',
      path: before.path('name'),
      cause: '',
      message: `${before.label('name')} changes while ${LOAD_BALANCER_ID} is removed. The DigitalOcean CCM no longer finds ${quote(name)}, which leaks, and creates a load balancer with a new address.`,
      remedy: `Keep ${LOAD_BALANCER_ID} in the update that renames it.`,
      effect: 'leaked',
    });
  }),
};
