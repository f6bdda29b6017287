import type { Rule } from '../../../model/finding.js';
import type { Change } from '../../../service/provider.js';
import { EXTERNAL_CLASS, RBS } from '../names.js';

/** A target pool with its finalizer stays the CCM's, where the annotation is reported as ignored. */
export const noMigration: Rule<Change> = {
  id: 'gcp/no-migration',
  summary: 'An update adds l4-rbs to a live target pool, which is never migrated.',
  source: 'kubernetes/ingress-gce pkg/l4/controllers/l4netlbcontroller.go preventLegacyServiceHandling',
  check({ before, after }, report) {
    if (before.kind !== 'target-pool' || after?.kind !== 'backend-service') return;
    report({
      severity: 'warning',
      path: after.path(RBS),
      cause: '',
      message: `${RBS} does not migrate a live target pool. ingress-gce deletes the annotation, and until it has, the GCP CCM may stop updating the load balancer.`,
      remedy: `Remove it. For a backend service, create a new Service with spec.loadBalancerClass: ${EXTERNAL_CLASS}.`,
      effect: 'ignored',
    });
  },
};
