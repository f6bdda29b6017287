import type { Problem, Rule } from '../../../model/finding.js';
import { annotationPath } from '../../../model/object.js';
import { type Annotation, type LoadBalancer, shortKey } from '../../../service/load-balancer.js';
import { attributeFault, scopeOf } from '../attributes.js';
import { inEffect } from '../ignores/common.js';
import { LBC_SOURCE, pairsOf } from '../keys.js';
import { refused, refusedByAws } from '../outcomes.js';

function checkPair(lb: LoadBalancer, annotation: Annotation, key: string, value: string): Problem | undefined {
  const fault = attributeFault(annotation, key, value);
  if (!fault) return undefined;
  const at = { path: annotationPath(annotation.key), cause: `${key}=${value}`, remedy: fault.remedy };
  const message = `${shortKey(annotation.key)}: ${fault.message}`;
  if (fault.refusedBy === undefined) return { ...at, severity: 'warning', message };
  return (fault.refusedBy === 'controller' ? refused : refusedByAws)(lb, { ...at, message });
}

export const attribute: Rule<LoadBalancer> = {
  id: 'aws/attribute',
  summary: 'An attribute of the load balancer, a listener or a target group that is unknown or has a bad value.',
  source: `${LBC_SOURCE}/service/model_build_load_balancer.go getLoadBalancerAttributes; ELBv2 API LoadBalancerAttribute, TargetGroupAttribute, ListenerAttribute`,
  check(lb, report) {
    for (const annotation of lb.annotations) {
      if (!scopeOf(annotation) || !inEffect(lb, annotation.name)) continue;
      for (const [key, value] of pairsOf(lb, annotation.name)) {
        const problem = checkPair(lb, annotation, key, value);
        if (problem) report(problem);
      }
    }
  },
};
