import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Change } from '../../../service/provider.js';

/** The updated load balancer, if it is still the same controller's and of the same kind. */
export const kept = ({ before, after }: Change): LoadBalancer | undefined =>
  after?.controller === before.controller && after.kind === before.kind ? after : undefined;
