import type { Context } from '../../model/checker.js';
import { listed } from '../../model/config.js';
import type { Rule } from '../../model/finding.js';
import type { LoadBalancer } from '../load-balancer.js';
import type { Service } from '../service.js';

/** A load balancer, or a LoadBalancer Service whose controller we do not know. */
type Subject = LoadBalancer | { readonly service: Service; readonly context: Context };

export const privateOnly: Rule<Subject> = {
  id: 'service/private-only',
  summary: "Only private load balancers, except in the config's publicNamespaces.",
  source: "each controller's exposure, as `ccm-guard explain` shows it",
  optIn: true,
  check(subject, report) {
    const { namespace } = subject.service;
    const lb = 'controller' in subject ? subject : undefined;
    if (listed(subject.context.config.publicNamespaces, namespace) || lb?.exposure === 'private') return;
    const policy = `Namespace ${namespace} may have only private load balancers`;
    const certain = lb?.exposure === 'public';
    report({
      severity: certain ? 'error' : 'warning',
      path: ['spec', 'type'],
      cause: '',
      message: certain
        ? `${policy}, and ${lb.controller.name} makes this one public.`
        : `${policy}, and it is not known whether this one is.`,
      remedy: lb?.controller.privateRemedy(lb) ?? 'Name the provider and its controllers in the config.',
      effect: certain ? 'exposed' : undefined,
    });
  },
};
