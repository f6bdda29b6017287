import { meantExposure } from '../../../grammar/intent.js';
import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CCM_SOURCE } from '../keys.js';

export const internalInverted: Rule<LoadBalancer> = {
  id: 'aws/internal-inverted',
  summary: 'A value of `internal` that reads as "no" makes the CCM build a private load balancer.',
  source: `${CCM_SOURCE}/aws.go EnsureLoadBalancer`,
  check(lb, report) {
    const text = lb.text('internal');
    if (text === undefined || text === 'false' || text === 'true' || meantExposure(text) !== 'public') return;
    report({
      severity: 'warning',
      path: lb.path('internal'),
      cause: text,
      message: `${lb.label('internal')}: ${quote(text)} makes the load balancer private. The AWS CCM takes every value for "internal", except exactly "false".`,
      remedy: 'Write "false" for a public load balancer, or "true" for a private one.',
    });
  },
};
