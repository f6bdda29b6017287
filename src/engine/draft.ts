import type { Context } from '../model/checker.js';
import type { Config } from '../model/config.js';
import type { ClusterFacts } from '../model/facts.js';
import { annotationsOf, asRecord, metadataOf, ownValue, type KubeObject } from '../model/object.js';
import type { LoadBalancer } from '../service/load-balancer.js';
import { isOurs, MARKS_KEY, marksOf, marksText } from '../service/marks.js';
import type { Draft } from '../service/mutation.js';
import type { Service } from '../service/service.js';
import type { Fate, Owners } from './owners.js';

/** Undefined removes a key. The very object is given back if nothing changes. */
function withAnnotations(object: KubeObject, changes: readonly [key: string, value: string | undefined][]): KubeObject {
  const current = annotationsOf(object);
  if (changes.every(([key, value]) => ownValue(current, key) === value)) return object;
  const annotations = { ...current };
  for (const [key, value] of changes) {
    if (value === undefined) Reflect.deleteProperty(annotations, key);
    else annotations[key] = value;
  }
  return { ...object, metadata: { ...metadataOf(object), annotations } };
}

/** What one mutation reads and edits. The Service that it was given is never modified. */
export class ServiceDraft implements Draft {
  /** The Service with the edits so far. */
  object: KubeObject;
  readonly explanations: string[] = [];
  readonly warnings: string[] = [];
  readonly config: Config;
  readonly facts: ClusterFacts;
  #resolved: readonly Fate[] | undefined;

  constructor(
    readonly service: Service,
    readonly previous: Service | undefined,
    private readonly owners: Owners,
    private readonly context: Context,
  ) {
    this.object = service.object;
    this.config = context.config;
    this.facts = context.facts;
  }

  get creating(): boolean {
    const { service, previous } = this;
    if (!service.isLoadBalancer) return false;
    if (previous) return !previous.isLoadBalancer && !previous.mayHaveLoadBalancer;
    return !(service.manifest && service.stored);
  }

  get lb(): LoadBalancer | undefined {
    const [only, other] = this.#fates();
    return !other && only?.state === 'owned' ? only.lb : undefined;
  }

  get candidates(): LoadBalancer[] {
    return this.#fates().flatMap((fate) => (fate.state === 'owned' ? [fate.lb] : []));
  }

  annotate(key: string, value: string | undefined): void {
    this.object = withAnnotations(this.object, [[key, value]]);
  }

  add(key: string, value: string): void {
    this.object = withAnnotations(this.object, [[key, value], this.#mark(key, value)]);
  }

  takeBack(key: string): void {
    if (isOurs(this.object, key)) this.annotate(key, undefined);
    this.annotate(...this.#mark(key, undefined));
  }

  setClass(loadBalancerClass: string): void {
    const spec = asRecord(this.object.spec);
    if (spec.loadBalancerClass !== loadBalancerClass)
      this.object = { ...this.object, spec: { ...spec, loadBalancerClass } };
  }

  explain(note: string): void {
    this.explanations.push(note);
  }

  warn(note: string): void {
    this.warnings.push(note);
  }

  #mark(key: string, value: string | undefined): [string, string | undefined] {
    return [MARKS_KEY, marksText({ ...marksOf(this.object), [key]: value })];
  }

  #fates(): readonly Fate[] {
    const { service, previous, context } = this;
    const unseen = context.manifest ? !(previous ?? service).stored : !previous;
    return (this.#resolved ??= this.owners.outcomes(service, undefined, unseen, context).map(({ fate }) => fate));
  }
}
