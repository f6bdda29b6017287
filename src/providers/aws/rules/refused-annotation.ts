import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CCM_SOURCE, PREFIX } from '../keys.js';
import { refused } from '../outcomes.js';
import { refusesKey } from '../refusals.js';

const REMEDIES = {
  'security-groups':
    'Remove it, and use spec.loadBalancerSourceRanges or the AWS Load Balancer Controller. If your CCM is newer than 1.36, state its version in the config.',
  'extra-security-groups': 'Remove it.',
  'target-group-attributes': `Remove it, or set ${PREFIX}type: "nlb" on a new Service.`,
};

export const refusedAnnotation: Rule<LoadBalancer> = {
  id: 'aws/refused-annotation',
  summary: 'A key that the CCM refuses for this kind of load balancer, whatever its value.',
  source: `${CCM_SOURCE}/aws_validations.go validateServiceAnnotations`,
  check(lb, report) {
    for (const { name } of lb.annotations) {
      if (!refusesKey(lb, name)) continue;
      const problem = refused(lb, {
        path: lb.path(name),
        cause: '',
        message: `${lb.label(name)} is not supported for ${lb.kindName}.`,
        remedy: REMEDIES[name as keyof typeof REMEDIES],
      });
      const releaseIsKnown = lb.installed.declared || lb.installed.version !== undefined;
      report(
        releaseIsKnown
          ? problem
          : { ...problem, severity: 'warning', message: `${problem.message} Older releases ignore the key.` },
      );
    }
  },
};
