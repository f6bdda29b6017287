import type { Rule } from '../../model/finding.js';
import { capitalise, series } from '../../model/text.js';
import type { Controller } from '../provider.js';

export const contested: Rule<readonly Controller[]> = {
  id: 'service/contested',
  summary: 'Two installed controllers both take the Service.',
  source: 'metallb/metallb internal/k8s/controllers/service_controller.go filterByLoadBalancerClass',
  check(controllers, report) {
    report({
      severity: 'warning',
      path: ['spec', 'type'],
      cause: '',
      message: `${capitalise(
        series(
          controllers.map(({ name }) => name),
          'and',
        ),
      )} both take this Service, and will overwrite each other's status.`,
      remedy:
        'Give one of them a load balancer class of its own, and set spec.loadBalancerClass on the Services meant for it.',
    });
  },
};
