import type { Report } from '../../model/finding.js';
import type { LoadBalancer } from '../load-balancer.js';
import type { Change } from '../provider.js';

/** The `check` of a rule on updates that leave the Service with the same controller. */
export const ownChange =
  <Settings>(check: (before: LoadBalancer<Settings>, after: LoadBalancer<Settings>, report: Report) => void) =>
  ({ before, after }: Change<Settings>, report: Report): void => {
    if (after?.is(before.controller)) check(before, after, report);
  };
