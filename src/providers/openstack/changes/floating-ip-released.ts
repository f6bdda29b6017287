import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { INTERNAL } from '../build.js';
import type { Settings } from '../settings.js';
import { ccmSource } from '../sources.js';

export const floatingIPReleased: Rule<Change<Settings>> = {
  id: 'openstack/floating-ip-released',
  summary: 'An update makes a load balancer internal, which gives up its floating IP.',
  source: ccmSource('ensureFloatingIP'),
  check: ownChange((before, after, report) => {
    if (before.exposure !== 'public' || after.exposure !== 'private' || after.bool('keep-floatingip')) return;
    report({
      severity: 'warning',
      path: after.path(INTERNAL),
      cause: '',
      message: `${after.label(INTERNAL)} makes the load balancer internal. Its floating IP is detached and, if the OpenStack CCM made it, deleted.`,
      remedy: `To keep the address for later, set ${after.key('keep-floatingip')} to "true" in the same update.`,
      effect: 'deleted',
    });
  }),
};
