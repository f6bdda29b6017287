import type { Rule } from '../../../../model/finding.js';
import { quote } from '../../../../model/text.js';
import type { Change } from '../../../../service/provider.js';
import { CCM_SOURCE } from '../../keys.js';
import { isCcm } from '../../settings.js';
import { impossibleItems, SELECTOR, targetsOf } from '../selection.js';
import { whyEmpty, type Emptiness } from '../why-empty.js';

function emptiness({ after }: Change): Emptiness | undefined {
  if (after?.provider.id !== 'aws') return undefined;
  const { nodes } = after.context.facts;
  // The Load Balancer Controller fails on such an item, and so keeps the targets that it has.
  if (impossibleItems(after).length > 0) {
    const fact = `${after.label(SELECTOR)}: ${quote(after.text(SELECTOR) ?? '')} can match no node`;
    return isCcm(after)
      ? { path: after.path(SELECTOR), fact, remedy: 'Write key=value pairs of valid labels.' }
      : undefined;
  }
  return nodes?.size && targetsOf(after)?.length === 0 ? whyEmpty(after, nodes) : undefined;
}

export const targetsEmptied: Rule<Change> = {
  id: 'aws/targets-emptied',
  summary: 'An update that leaves a live load balancer with no target.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go ensureTargetGroupTargets`,
  check(change, report) {
    const found = emptiness(change);
    if (!found || targetsOf(change.before)?.length === 0 || impossibleItems(change.before).length > 0) return;
    report({
      severity: 'error',
      path: found.path,
      cause: '',
      message: `${found.fact}, so this update would leave the live load balancer with no targets.`,
      remedy: found.remedy,
    });
  },
};
