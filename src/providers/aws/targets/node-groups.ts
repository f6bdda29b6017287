import { Invalid } from '../../../grammar/spec.js';
import { series } from '../../../model/text.js';
import { shortKey, type LoadBalancer } from '../../../service/load-balancer.js';
import { isOurs } from '../../../service/marks.js';
import type { Draft, Mutation } from '../../../service/mutation.js';
import type { Service } from '../../../service/service.js';
import { isCcm, isLbc } from '../settings.js';
import { targetTypeOf } from '../target-groups.js';
import { derivedSelector, isDerivedSelector, NEXT_SELECTOR_KEY, SELECTOR_KEY, SYNCED_KEY } from './derived-label.js';
import { listedGroups, NODE_GROUPS_KEY } from './group-names.js';

export const NODE_GROUPS_SOURCE = 'ccm-guard src/providers/aws/targets/node-groups.ts nodeGroups';

const GROUPS = shortKey(NODE_GROUPS_KEY);
const SELECTOR = shortKey(SELECTOR_KEY);

export function hasOwnSelector(service: Service): boolean {
  const selector = service.annotation(SELECTOR_KEY);
  return selector !== undefined && !isDerivedSelector(selector) && !isOurs(service.object, SELECTOR_KEY);
}

export const takesGroups = (lb: LoadBalancer): boolean => (isCcm(lb) || isLbc(lb)) && targetTypeOf(lb) === 'instance';

/** A controller that is missing for a while, or that has a class we do not know, must not cost a Service its selector. */
const needsSelector = ({ service, candidates }: Draft): boolean =>
  candidates.length > 0 ? candidates.some(takesGroups) : service.isLoadBalancer;

/** Dropping a selector is safe at once: every node is a complete set of targets. */
function release(draft: Draft): void {
  const { service } = draft;
  const selector = service.annotation(SELECTOR_KEY);
  const waiting = service.annotation(NEXT_SELECTOR_KEY) !== undefined;
  if (!waiting && !isDerivedSelector(selector ?? '') && draft.previous?.annotation(NODE_GROUPS_KEY) === undefined)
    return;
  draft.annotate(NEXT_SELECTOR_KEY, undefined);
  draft.annotate(SYNCED_KEY, undefined);
  draft.takeBack(SELECTOR_KEY);
  draft.explain(`Took back what was added for ${GROUPS}, which no longer decides the targets.`);
}

/**
 * Only a new Service gets its selector here. One that may have a load balancer keeps the selector that it had, even
 * if the write leaves it out, and the reconciler makes the change once the label is on every node.
 */
function translate(draft: Draft, groups: readonly string[]): void {
  const { service, previous } = draft;
  const wanted = derivedSelector(groups);
  const isNew = draft.creating || (!previous && !service.mayHaveLoadBalancer);
  const held = service.annotation(SELECTOR_KEY) ?? (isNew ? wanted : previous?.annotation(SELECTOR_KEY));
  if (held !== undefined) draft.add(SELECTOR_KEY, held);
  draft.annotate(NEXT_SELECTOR_KEY, held === wanted ? undefined : wanted);
  const members = `the nodes of ${series(groups, 'and')}`;
  draft.explain(
    held === wanted
      ? `${GROUPS} is served by ${SELECTOR}: "${wanted}", a label that is kept on ${members}.`
      : `${GROUPS}: the targets stay as they are until ${members} are labelled; ${SELECTOR} then becomes "${wanted}".`,
  );
}

export const nodeGroups: Mutation = {
  id: 'node-groups',
  summary: `Translates ${GROUPS} into a ${SELECTOR} that selects those groups.`,
  enabled: (config) => config.nodeGroups?.enabled === true,
  apply(draft) {
    const groups = listedGroups(draft.service);
    if (groups instanceof Invalid) return;
    if (groups && !hasOwnSelector(draft.service) && needsSelector(draft)) translate(draft, groups);
    else release(draft);
  },
};
