import type { Rule } from '../../../model/finding.js';
import type { Change } from '../../../service/provider.js';
import { LBC_SOURCE } from '../keys.js';
import { TYPE_KEY } from '../stored.js';

export const nlbKept: Rule<Change> = {
  id: 'aws/nlb-kept',
  summary: 'An update turns a LoadBalancer Service into a ClusterIP one, and its annotations keep the NLB serving.',
  source: `${LBC_SOURCE}/service/service_utils.go IsServiceSupported`,
  check({ before, after, service }, report) {
    if (!before.service.isLoadBalancer || service.type !== 'ClusterIP' || after?.controller !== before.controller)
      return;
    report({
      severity: 'error',
      effect: 'leaked',
      path: ['spec', 'type'],
      cause: '',
      message: `spec.type becomes ClusterIP, but aws-load-balancer-type still hands the Service to ${before.controller.name}. The ${before.exposure} NLB is not deleted, and no longer shows in the status.`,
      remedy: `Remove ${TYPE_KEY} in the same edit.`,
    });
  },
};
