import type { Rule } from '../../../model/finding.js';
import { noTargets } from '../../../service/rules/no-targets.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

const shared = noTargets('openstack', ccmSource('filterNodes'), 'node-selector');

/** With no node ports the pools are empty too, but not for want of nodes. */
export const noMembers: Rule<Octavia> = {
  ...shared,
  check(lb, report) {
    if (lb.service.ports.some(({ hasNodePort }) => hasNodePort)) shared.check(lb, report);
  },
};
