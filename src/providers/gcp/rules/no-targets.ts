import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { noTargets as sharedNoTargets } from '../../../service/rules/no-targets.js';

const warning = sharedNoTargets(
  'gcp',
  'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_external.go ensureExternalLoadBalancer; kubernetes/ingress-gce pkg/utils/zonegetter/zone_getter.go nodePredicateInternal',
);

/** The CCM builds nothing for a target pool without hosts. */
export const noTargets: Rule<LoadBalancer> = {
  ...warning,
  summary: `${warning.summary} An error for a target pool.`,
  check(lb, report) {
    if (lb.kind !== 'target-pool') {
      warning.check(lb, report);
      return;
    }
    warning.check(lb, (problem) =>
      report({
        ...problem,
        severity: 'error',
        effect: 'refused',
        message: `${problem.message} The GCP CCM fails at every sync.`,
      }),
    );
  },
};
