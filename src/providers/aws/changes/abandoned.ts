import type { Rule } from '../../../model/finding.js';
import { annotationPath } from '../../../model/object.js';
import { quote } from '../../../model/text.js';
import type { Change } from '../../../service/provider.js';
import { CCM_SOURCE } from '../keys.js';
import { ccmKindOf, publishedKind, publisher, TYPE_KEY } from '../stored.js';

export const abandoned: Rule<Change> = {
  id: 'aws/abandoned',
  summary: 'An update makes the CCM lose sight of its load balancer, which then runs for ever.',
  source: `${CCM_SOURCE}/aws.go GetLoadBalancer, EnsureLoadBalancerDeleted`,
  check({ before, service }, report) {
    const kind = ccmKindOf(service);
    const at = { severity: 'error', effect: 'leaked', path: annotationPath(TYPE_KEY), cause: '' } as const;
    const leak = 'It leaks: it keeps serving and costing, and survives the deletion of the Service.';
    if (kind === undefined) {
      if (publisher(before.service) === 'aws-lbc') return;
      report({
        ...at,
        message: `aws-load-balancer-type ${quote(service.annotation(TYPE_KEY) ?? '')} makes the AWS CCM abandon its live load balancer. ${leak} The AWS Load Balancer Controller does not adopt it.`,
        remedy:
          'Create a new Service for that controller (`ccm-guard migrate` writes one), move DNS to it, and then delete this one.',
      });
    } else if (!service.isLoadBalancer && kind !== (publishedKind(before.service) ?? before.kind)) {
      report({
        ...at,
        message: `spec.type leaves LoadBalancer, but aws-load-balancer-type does not match the live load balancer, so the AWS CCM looks for the wrong kind and does not delete it. ${leak}`,
        remedy: `Leave ${TYPE_KEY} as it was when the load balancer was created, until spec.type has changed and the load balancer is gone.`,
      });
    }
  },
};
