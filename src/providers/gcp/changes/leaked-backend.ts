import type { Rule } from '../../../model/finding.js';
import type { Change } from '../../../service/provider.js';
import { backendServiceOf } from '../backend-service.js';
import { SHARE } from '../names.js';
import { annotatedInternal } from '../scheme.js';

export const leakedBackend: Rule<Change> = {
  id: 'gcp/leaked-backend',
  summary:
    'One update both ends type LoadBalancer and changes how the backend service is shared, so it is left behind.',
  source: 'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_internal.go ensureInternalLoadBalancerDeleted',
  check({ before, service }, report) {
    if (service.isLoadBalancer || before.kind !== 'internal' || !annotatedInternal(service)) return;
    if (backendServiceOf(service) === backendServiceOf(before.service)) return;
    report({
      severity: 'warning',
      path: ['spec', 'type'],
      cause: '',
      message: `spec.type changes together with what names the backend service (${SHARE} and, with it, the traffic policy, protocol or affinity). The GCP CCM deletes one of the new name, so the live one leaks.`,
      remedy: `Remove ${SHARE} in an update of its own, and then change spec.type.`,
      effect: 'leaked',
    });
  },
};
