import type { Rule } from '../../model/finding.js';
import { count, quote } from '../../model/text.js';
import { EXCLUSION_LABEL } from '../eligible-nodes.js';
import type { LoadBalancer } from '../load-balancer.js';

/** `selector` names the annotation that picks nodes, if there is one. Nodes may yet join, so it only warns. */
export const noTargets = (provider: string, source: string, selector?: string): Rule<LoadBalancer> => ({
  id: `${provider}/no-targets`,
  summary: 'No node of the cluster would get traffic from the load balancer.',
  source,
  check(lb, report) {
    const size = lb.controller.targets(lb)?.length === 0 && lb.context.facts.nodes?.size;
    if (!size) return;
    const text = selector === undefined ? undefined : lb.text(selector);
    const selects = selector !== undefined && text;
    const subject = selects ? `${lb.label(selector)}: ${quote(text)} selects no eligible node` : 'No node is eligible';
    report({
      severity: 'warning',
      path: selects ? lb.path(selector) : ['spec', 'type'],
      cause: text ?? '',
      message: `${subject} among the cluster's ${count(size, 'node')}, so the load balancer has no targets.`,
      remedy: `${selects ? 'Compare the selector with the labels of your nodes' : 'Add a node that can serve it'}. Nodes labelled ${EXCLUSION_LABEL} are left out.`,
    });
  },
});
