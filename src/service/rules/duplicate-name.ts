import type { Claim } from '../../model/claims.js';
import type { Path, Rule } from '../../model/finding.js';
import { capitalise, printable, quote } from '../../model/text.js';
import type { LoadBalancer } from '../load-balancer.js';

/** A claim on the value of an annotation that picks one load balancer, for `Controller.claims`. */
export function claimOn(lb: LoadBalancer, annotation: string): (Claim & { readonly path: Path })[] {
  const value = lb.string(annotation);
  return value ? [{ key: `${lb.controller.id} ${annotation} ${value}`, path: lb.path(annotation) }] : [];
}

/** Two Services make the same `claimOn` one of `annotations`. `consequence` completes "The controller …". */
export const duplicateName = (
  provider: string,
  source: string,
  annotations: readonly string[],
  consequence: string,
): Rule<LoadBalancer> => ({
  id: `${provider}/duplicate-name`,
  summary: 'Two Services name one load balancer. A warning if they may be meant for different clusters.',
  source,
  check(lb, report) {
    for (const annotation of annotations) {
      const rivals = claimOn(lb, annotation).flatMap(({ key }) => lb.rivals(key));
      const rival = rivals.find(({ certain }) => certain) ?? rivals[0];
      if (!rival) continue;
      const value = lb.string(annotation) ?? '';
      report({
        severity: rival.certain ? 'error' : 'warning',
        path: lb.path(annotation),
        cause: value,
        message: `${lb.label(annotation)}: Service ${printable(rival.service)} has ${quote(value)} too. ${capitalise(lb.controller.name)} ${consequence}.`,
        remedy: `Give each Service its own ${lb.key(annotation)}, or remove it from the new one.`,
      });
    }
  },
});
