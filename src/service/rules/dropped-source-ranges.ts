import { fieldOf, type Rule } from '../../model/finding.js';
import { capitalise } from '../../model/text.js';
import type { LoadBalancer } from '../load-balancer.js';
import type { Ignored } from '../provider.js';
import { requestedRanges, restricts, SOURCE_RANGES_KEY, SOURCE_RANGES_PATH } from '../source-ranges.js';

/** The Service asks to keep clients out, and its load balancer enforces no range at all. */
export function dropsSourceRanges(lb: LoadBalancer): boolean {
  return restricts(requestedRanges(lb.service).ranges) && lb.controller.sourceRanges(lb).length === 0;
}

/** For `Controller.ignores`: what to say of the annotation, where `droppedSourceRanges` does not say more. */
export function ignoredRangesAnnotation(lb: LoadBalancer, otherwise?: string): Ignored | undefined {
  if (!lb.text(SOURCE_RANGES_KEY)?.trim()) return { because: 'it is empty', severity: 'silent' };
  if (lb.service.loadBalancerSourceRanges.length > 0) return { because: `${fieldOf(SOURCE_RANGES_PATH)} is set too` };
  if (otherwise === undefined) return undefined;
  return { because: otherwise, severity: dropsSourceRanges(lb) ? 'silent' : 'warning' };
}

/** `explain` gives a reason that completes "The controller …", and a remedy. */
export const droppedSourceRanges = <Settings>(
  provider: string,
  source: string,
  explain: (lb: LoadBalancer<Settings>) => { readonly reason: string; readonly remedy: string },
): Rule<LoadBalancer<Settings>> => ({
  id: `${provider}/dropped-source-ranges`,
  summary: 'The source ranges are not enforced, so the load balancer is open to every client.',
  source,
  check(lb, report) {
    if (!dropsSourceRanges(lb)) return;
    const { path } = requestedRanges(lb.service);
    const subject = path === SOURCE_RANGES_PATH ? fieldOf(path) : lb.label(SOURCE_RANGES_KEY);
    const { reason, remedy } = explain(lb);
    report({
      severity: 'error',
      path,
      cause: '',
      message: `${subject} is dropped, so the load balancer is open to every client that can reach it. ${capitalise(lb.controller.name)} ${reason}.`,
      remedy,
      effect: 'ignored',
    });
  },
});
