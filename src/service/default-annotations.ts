import { meets, requirementsOf, type LabelSelector } from '../model/label-selector.js';
import { quote, series } from '../model/text.js';
import { shortKey } from './load-balancer.js';
import { isOurs, marksOf } from './marks.js';
import type { Draft, Mutation } from './mutation.js';
import type { Service } from './service.js';

/** The API server puts this on every Namespace, so it is known without a cluster. */
const NAME_LABEL = 'kubernetes.io/metadata.name';

/** Undefined when it depends on labels that we cannot see. */
function selects(selector: LabelSelector, { service, facts }: Draft): boolean | undefined {
  const labels = facts.namespaceLabels?.get(service.namespace);
  const requirements = requirementsOf(selector);
  const known = labels ? requirements : requirements.filter(({ key }) => key === NAME_LABEL);
  if (!known.every((requirement) => meets({ ...labels, [NAME_LABEL]: service.namespace }, requirement))) return false;
  return known.length === requirements.length ? true : undefined;
}

function addDefaults(draft: Draft): void {
  const settled = new Set<string>();
  const isMissing = (key: string): boolean => !settled.has(key) && !Object.hasOwn(draft.service.annotations, key);
  for (const { namespaceSelector = {}, annotations } of draft.config.defaultAnnotations ?? []) {
    const selected = selects(namespaceSelector, draft);
    const missing = Object.entries(annotations).filter(([key]) => isMissing(key));
    if (selected === false || missing.length === 0) continue;
    const list = series(
      missing.map(([key, value]) => `${shortKey(key)}: ${quote(value)}`),
      'and',
    );
    for (const [key, value] of missing) {
      settled.add(key);
      if (selected) draft.add(key, value);
    }
    if (selected) draft.explain(`Added ${list}, by default for this namespace. A value of your own takes precedence.`);
    else
      draft.warn(`The labels of this namespace are not known, so ${list} was not added by default. Set it yourself.`);
  }
}

/** `kubectl replace` drops a default together with its mark. One removed on purpose leaves the mark behind. */
function keepDefault(draft: Draft, previous: Service, key: string): void {
  const { service } = draft;
  const stored = previous.annotation(key);
  if (stored === undefined || !isOurs(previous.object, key)) return;
  if (!service.isLoadBalancer && !previous.mayHaveLoadBalancer) {
    draft.takeBack(key);
    draft.explain(`Took back the default ${shortKey(key)}, since the Service has no load balancer.`);
  } else if (service.annotation(key) === undefined && !Object.hasOwn(marksOf(service.object), key)) {
    draft.add(key, stored);
    draft.explain(`Kept ${shortKey(key)}: ${quote(stored)}, a default from when the Service was created.`);
  }
}

/** A default may decide the owner or the scheme, so it stays for as long as the load balancer does. */
export const defaultAnnotations: Mutation = {
  id: 'default-annotations',
  summary: 'Adds the annotations under defaultAnnotations to new LoadBalancer Services, by namespace.',
  apply(draft) {
    const { previous, config } = draft;
    if (draft.creating) addDefaults(draft);
    else if (previous) {
      const keys = new Set(config.defaultAnnotations?.flatMap(({ annotations }) => Object.keys(annotations)));
      for (const key of keys) keepDefault(draft, previous, key);
    }
  },
};
