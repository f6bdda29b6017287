import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { claimOn } from '../../../service/rules/duplicate-name.js';
import { printable } from '../../../model/text.js';
import { LOAD_BALANCER_ID } from '../claims.js';
import type { Settings } from '../settings.js';
import { ccmSource } from '../sources.js';

/** The Service that made a load balancer finds it again by name. Which of two Services that is, we cannot see. */
export const idRemoved: Rule<Change<Settings>> = {
  id: 'openstack/id-removed',
  summary: 'An update drops the id of a load balancer that Services share.',
  source: ccmSource('ensureOctaviaLoadBalancer'),
  check: ownChange((before, after, report) => {
    if (after.has(LOAD_BALANCER_ID)) return;
    const [rival] = claimOn(before, LOAD_BALANCER_ID).flatMap(({ key }) => before.rivals(key));
    if (!rival) return;
    report({
      severity: 'warning',
      path: before.path(LOAD_BALANCER_ID),
      cause: '',
      message: `${before.label(LOAD_BALANCER_ID)} is removed, and Service ${printable(rival.service)} shares that load balancer. Unless this Service made it, it gets a new one with a new address, and leaves its listeners behind.`,
      remedy: 'Keep the annotation. To stop sharing, delete the Service and create it again without it.',
      effect: 'leaked',
    });
  }),
};
