import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { Change } from '../../../service/provider.js';
import { CCM_INTERNAL_FINALIZER, OLD_TYPE, TARGET_POOL_FINALIZER, TYPE } from '../names.js';
import { annotatedInternal } from '../scheme.js';

export const leakedTeardown: Rule<Change> = {
  id: 'gcp/leaked-teardown',
  summary: 'One update both ends type LoadBalancer and changes the scheme, so the CCM tears down the wrong kind.',
  source: 'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer.go EnsureLoadBalancerDeleted',
  check({ before, service }, report) {
    const internal = before.kind === 'internal';
    if (service.isLoadBalancer || annotatedInternal(service) === internal) return;
    const name = (before.find(TYPE) ?? before.find(OLD_TYPE))?.name ?? TYPE;
    const key = before.key(name);
    const [resource, finalizer] = internal
      ? ['backend service', CCM_INTERNAL_FINALIZER]
      : ['target pool', TARGET_POOL_FINALIZER];
    report({
      severity: 'error',
      path: before.path(name),
      cause: '',
      message: `spec.type becomes ${quote(service.type)} while ${key} ${internal ? 'does not say' : 'says'} Internal. The GCP CCM picks the teardown by the new annotations, so the ${resource} leaks, and the finalizer ${finalizer} stays and blocks deletion.`,
      remedy: `Change spec.type ${internal ? `with ${key}: Internal in place` : `without ${key}`}, and edit the annotation once the load balancer is gone.`,
      effect: 'leaked',
    });
  },
};
