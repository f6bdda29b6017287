import type { Rule } from '../../../model/finding.js';
import type { Change } from '../../../service/provider.js';
import { LBC_SOURCE } from '../keys.js';
import { refused } from '../outcomes.js';
import { groupsOf } from '../security-groups.js';

const NAME = 'disable-nlb-sg';

export const securityGroupsChange: Rule<Change> = {
  id: 'aws/security-groups-change',
  summary: 'An update turns the security groups of a live NLB off or on, which only creation decides.',
  source: `${LBC_SOURCE}/service/model_build_load_balancer.go buildLoadBalancerSecurityGroups`,
  check({ before, after }, report) {
    if (after?.controller !== before.controller || before.isInvalid(NAME) || after.isInvalid(NAME)) return;
    const disabled = after.bool(NAME) === true;
    if (disabled === (before.bool(NAME) === true)) return;
    const at = { path: after.path(NAME), cause: '' };
    if (!disabled) {
      report({
        ...at,
        severity: 'warning',
        effect: 'ignored',
        message: `${after.label(NAME)} is no longer true, but an NLB that was created without security groups never gains any.`,
        remedy: 'If this NLB has none, create a new Service to get them.',
      });
    } else if (groupsOf(before) !== 'none') {
      const message = `${after.label(NAME)} becomes true, but the live NLB has security groups, which cannot be taken off.`;
      report(refused(after, { ...at, message, remedy: 'Undo the change, or create a new Service with it.' }));
    }
  },
};
