import type { Problem } from '../../model/finding.js';
import { capitalise } from '../../model/text.js';
import type { LoadBalancer } from '../../service/load-balancer.js';

type Fault = Omit<Problem, 'severity' | 'effect'>;

/** The controller's own check fails. */
export const refused = (lb: LoadBalancer, fault: Fault): Problem => ({
  ...fault,
  severity: 'error',
  effect: 'refused',
  message: `${fault.message} ${capitalise(lb.controller.name)} fails at every sync, so the load balancer is not created or updated.`,
});

/** The controller does not check, and the AWS API does. */
export const refusedByAws = (lb: LoadBalancer, fault: Fault): Problem => ({
  ...fault,
  severity: 'error',
  effect: 'refused-by-cloud',
  message: `${fault.message} AWS refuses that, so ${lb.controller.name} fails at every sync.`,
});
