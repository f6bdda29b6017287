import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CCM_SOURCE, PREFIX } from '../keys.js';
import { refused } from '../outcomes.js';
import { isCcm } from '../settings.js';
import { targetGroupAttribute } from '../target-groups.js';

export const sessionAffinity: Rule<LoadBalancer> = {
  id: 'aws/session-affinity',
  summary: 'sessionAffinity is ClientIP. The CCM refuses it; the other controllers never read it.',
  source: `${CCM_SOURCE}/aws.go EnsureLoadBalancer`,
  check(lb, report) {
    if (lb.service.sessionAffinity !== 'ClientIP') return;
    const at = { path: ['spec', 'sessionAffinity'], cause: '' };
    if (isCcm(lb)) {
      const message = 'spec.sessionAffinity is ClientIP, and only None is supported.';
      report(refused(lb, { ...at, message, remedy: 'Remove spec.sessionAffinity.' }));
    } else if (!lb.service.ports.every(({ port }) => targetGroupAttribute(lb, port, 'stickiness.enabled') === 'true')) {
      report({
        ...at,
        severity: 'warning',
        effect: 'ignored',
        message: `spec.sessionAffinity is ClientIP, but ${lb.controller.name} never reads it, so the NLB sends one client to any target.`,
        remedy: `Add stickiness.enabled=true,stickiness.type=source_ip to ${PREFIX}target-group-attributes.`,
      });
    }
  },
};
