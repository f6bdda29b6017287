import type { Claim, Rival } from '../../model/claims.js';
import type { Path, Rule, RuleInfo } from '../../model/finding.js';
import { capitalise, printable, quote } from '../../model/text.js';
import type { LoadBalancer } from '../load-balancer.js';

/** A claim on the value of an annotation that picks one load balancer, for `Controller.claims`. */
export function claimOn(lb: LoadBalancer, annotation: string): (Claim & { readonly path: Path })[] {
  const value = lb.string(annotation);
  return value ? [{ key: `${lb.controller.id} ${annotation} ${value}`, path: lb.path(annotation) }] : [];
}

export function surestRival(lb: LoadBalancer, claimKey: string): Rival | undefined {
  const rivals = lb.rivals(claimKey);
  return rivals.find(({ certain }) => certain) ?? rivals[0];
}

/** Two Services make the same `claimOn` one of `annotations`. `consequence` completes "The controller …". */
const duplicate = (info: RuleInfo, annotations: readonly string[], consequence: string): Rule<LoadBalancer> => ({
  ...info,
  check(lb, report) {
    for (const annotation of annotations) {
      const [rival] = claimOn(lb, annotation).flatMap(({ key }) => surestRival(lb, key) ?? []);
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

export const duplicateName = (
  provider: string,
  source: string,
  annotations: readonly string[],
  consequence: string,
): Rule<LoadBalancer> =>
  duplicate(
    {
      id: `${provider}/duplicate-name`,
      summary: 'Two Services name one load balancer. A warning if they may be meant for different clusters.',
      source,
    },
    annotations,
    consequence,
  );

/** For an address that load balancers cannot share. */
export const duplicateAddress = (provider: string, source: string, annotation: string): Rule<LoadBalancer> =>
  duplicate(
    {
      id: `${provider}/address-in-use`,
      summary: 'Two Services ask for one address. A warning if they may be meant for different clusters.',
      source,
    },
    [annotation],
    'cannot give it to two load balancers, whatever their ports, and fails on the second at every sync',
  );
