import type { Rule } from '../../../model/finding.js';
import type { Change } from '../../../service/provider.js';
import type { Service } from '../../../service/service.js';
import { OLD_SHARE, SHARE } from '../names.js';
import { annotatedInternal } from '../scheme.js';

/** What makeBackendServiceName goes by: a shared one is named for its protocol and affinity. */
function backendServiceOf(service: Service): string {
  const asked = service.annotation(SHARE) === 'true' || service.annotation(OLD_SHARE) === 'true';
  const shared = asked && !(service.externalTrafficPolicy === 'Local' && service.type !== 'ClusterIP');
  return shared ? `${service.ports[0]?.protocol ?? ''} ${service.sessionAffinity}` : 'own';
}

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
