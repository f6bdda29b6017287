import type { Rule } from '../../../../model/finding.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { CCM_SOURCE } from '../../keys.js';
import { targetTypeOf } from '../../target-groups.js';
import { GROUPS, SELECTOR } from '../selection.js';

export const nodeGroupsUnread: Rule<LoadBalancer> = {
  id: 'aws/node-groups-unread',
  summary: 'The node-groups annotation where nothing translates it, or with IP targets.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go filterTargetNodes`,
  check(lb, report) {
    if (!lb.has(GROUPS)) return;
    const pods = targetTypeOf(lb) === 'ip';
    if (!pods && lb.context.config.nodeGroups?.enabled) return;
    const instead = lb.has(SELECTOR) ? `${lb.label(SELECTOR)} alone decides the targets` : 'every node is a target';
    report({
      severity: 'warning',
      path: lb.path(GROUPS),
      cause: '',
      message: pods
        ? `${lb.label(GROUPS)} is ignored: with IP targets, ${lb.controller.name} registers pods and not nodes.`
        : `${lb.label(GROUPS)} is ignored: no AWS controller reads it, and the config does not say that ccm-guard's webhook translates it, so ${instead}.`,
      remedy: pods
        ? 'Remove it, and place the pods with a nodeSelector.'
        : `Install the webhook and set nodeGroups.enabled in the config, or select one label with ${lb.key(SELECTOR)}.`,
      effect: 'ignored',
    });
  },
};
