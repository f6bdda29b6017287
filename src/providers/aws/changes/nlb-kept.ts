import type { Rule } from '../../../model/finding.js';
import { printable } from '../../../model/text.js';
import type { Change } from '../../../service/provider.js';
import { blocksDeletion, DELETION_PROTECTION } from '../deletion-protection.js';
import { LBC_SOURCE } from '../keys.js';
import { TYPE_KEY } from '../stored.js';

export const nlbKept: Rule<Change> = {
  id: 'aws/nlb-kept',
  summary: 'An update gives a LoadBalancer Service another type, and its annotations keep the NLB serving.',
  source: `${LBC_SOURCE}/service/service_utils.go IsServiceSupported; ${LBC_SOURCE}/service/model_builder.go run`,
  check({ before, after, service }, report) {
    if (!before.service.isLoadBalancer || service.isLoadBalancer) return;
    // An NLB in front of a NodePort Service is a documented setup; aws/service-type warns of it.
    if (after ? service.type !== 'ClusterIP' : !blocksDeletion(service)) return;
    const reason = after
      ? `aws-load-balancer-type still hands the Service to ${before.controller.name}`
      : `${before.label('attributes')} has ${DELETION_PROTECTION}=true, so ${before.controller.name} fails at every sync`;
    report({
      severity: 'error',
      effect: 'leaked',
      path: ['spec', 'type'],
      cause: '',
      message: `spec.type becomes ${printable(service.type)}, but ${reason}. The ${before.exposure} NLB is not deleted, and no longer shows in the status.`,
      remedy: after ? `Remove ${TYPE_KEY} in the same edit.` : `Set ${DELETION_PROTECTION}=false first.`,
    });
  },
};
