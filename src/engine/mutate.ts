import type { Context } from '../model/checker.js';
import { lazy } from '../model/memo.js';
import { annotationsOf, asRecord, isBeingDeleted, metadataOf, type KubeObject } from '../model/object.js';
import { ifKnowable } from '../model/placeholder.js';
import { isOurs, MARKS_KEY, marksOf, marksText } from '../service/marks.js';
import type { Mutation } from '../service/mutation.js';
import { Service } from '../service/service.js';
import type { Owners } from './owners.js';

export interface Mutated {
  /** The very object that was given, if nothing changed. */
  readonly object: KubeObject;
  readonly notes: readonly string[];
}

function withAnnotation(object: KubeObject, key: string, value: string | undefined): KubeObject {
  const { [key]: current, ...others } = annotationsOf(object);
  if (current === value) return object;
  const annotations = value === undefined ? others : { ...annotationsOf(object), [key]: value };
  return { ...object, metadata: { ...metadataOf(object), annotations } };
}

const withMark = (object: KubeObject, key: string, value: string | undefined): KubeObject =>
  withAnnotation(object, MARKS_KEY, marksText({ ...marksOf(object), [key]: value }));

const takenBack = (object: KubeObject, key: string): KubeObject =>
  withMark(isOurs(object, key) ? withAnnotation(object, key, undefined) : object, key, undefined);

function isCreating(service: Service, previous: Service | undefined): boolean {
  if (!service.isLoadBalancer) return false;
  if (previous) return !previous.isLoadBalancer && !previous.mayHaveLoadBalancer;
  return !(service.manifest && service.stored);
}

function withClass(object: KubeObject, loadBalancerClass: string): KubeObject {
  const spec = asRecord(object.spec);
  return spec.loadBalancerClass === loadBalancerClass ? object : { ...object, spec: { ...spec, loadBalancerClass } };
}

/** Applies the mutations in turn. The input is never modified, and fields that we do not model are kept. */
export function mutateService(
  input: KubeObject,
  mutations: readonly Mutation[],
  owners: Owners,
  context: Context,
): Mutated {
  let object = input;
  const notes: string[] = [];
  if (isBeingDeleted(input)) return { object, notes };
  const previous = context.old && new Service(context.old, context.manifest);
  for (const mutation of mutations) {
    const service = new Service(object, context.manifest);
    const said: string[] = [];
    let draft = object;
    const fates = lazy(() => {
      const unseen = context.manifest ? !(previous ?? service).stored : !previous;
      return owners.outcomes(service, undefined, unseen, context).map(({ fate }) => fate);
    });
    const finished = ifKnowable(() => {
      mutation.apply({
        service,
        previous,
        config: context.config,
        facts: context.facts,
        creating: isCreating(service, previous),
        get lb() {
          const [only, other] = fates();
          return !other && only?.state === 'owned' ? only.lb : undefined;
        },
        get candidates() {
          return fates().flatMap((fate) => (fate.state === 'owned' ? [fate.lb] : []));
        },
        add: (key, value) => void (draft = withMark(withAnnotation(draft, key, value), key, value)),
        takeBack: (key) => void (draft = takenBack(draft, key)),
        annotate: (key, value) => void (draft = withAnnotation(draft, key, value)),
        setClass: (loadBalancerClass) => void (draft = withClass(draft, loadBalancerClass)),
        explain: (note) => void said.push(note),
        warn: (note) => void notes.push(note),
      });
      return true;
    });
    if (!finished || draft === object) continue;
    object = draft;
    notes.push(...said);
  }
  return { object, notes };
}
