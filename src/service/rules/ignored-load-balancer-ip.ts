import type { Rule } from '../../model/finding.js';
import { capitalise, quote } from '../../model/text.js';
import type { LoadBalancer } from '../load-balancer.js';

/** For a controller that never reads the field. */
export const ignoredLoadBalancerIP = (provider: string, source: string, remedy: string): Rule<LoadBalancer> => ({
  id: `${provider}/load-balancer-ip`,
  summary: 'spec.loadBalancerIP is set, but the controller never reads it.',
  source,
  check({ service: { loadBalancerIP }, controller }, report) {
    if (loadBalancerIP === undefined) return;
    report({
      severity: 'warning',
      path: ['spec', 'loadBalancerIP'],
      cause: loadBalancerIP,
      message: `spec.loadBalancerIP ${quote(loadBalancerIP)} is ignored. ${capitalise(controller.name)} never reads it, so it does not choose the load balancer's address.`,
      remedy,
      effect: 'ignored',
    });
  },
});
