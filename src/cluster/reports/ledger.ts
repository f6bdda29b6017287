import { isDeepStrictEqual } from 'node:util';
import type { Engine } from '../../engine/engine.js';
import type { ClusterFacts } from '../../model/facts.js';
import { asString, isBeingDeleted, metadataOf, resourceOf, type KubeObject } from '../../model/object.js';
import { Topic } from '../topic.js';
import { resultOf, type Outcome, type Result } from './format.js';

export interface Tally {
  readonly rule: string;
  readonly result: Outcome;
  count: number;
}

/** The results of a stored object; undefined if it has none. */
export function resultsOf(engine: Engine, facts: ClusterFacts, object: KubeObject): Result[] | undefined {
  if (isBeingDeleted(object)) return undefined;
  const { findings, waived } = engine.evaluate({ object, facts });
  if (findings.length + waived.length === 0) return undefined;
  const subject = { ...resourceOf(object), uid: asString(metadataOf(object).uid) };
  return [...findings, ...waived].map((finding) => resultOf(subject, finding));
}

/** The scope of a key such as `namespace/name`: its namespace, or the empty string for the cluster. */
export const scopeOf = (key: string): string => key.slice(0, Math.max(0, key.indexOf('/')));

/** The current results of every object, by scope. */
export class Ledger {
  readonly changes = new Topic<[scope: string]>();
  readonly #scopes = new Map<string, Map<string, readonly Result[]>>();
  readonly #tallies = new Map<string, Tally>();

  get scopes(): Iterable<string> {
    return this.#scopes.keys();
  }

  get tallies(): Iterable<Tally> {
    return this.#tallies.values();
  }

  resultsIn(scope: string): Result[] {
    return [...(this.#scopes.get(scope)?.values() ?? [])].flat();
  }

  /** `key` is `namespace/name`, or a name. */
  set(kind: string, key: string, results: readonly Result[] | undefined): void {
    const [scope, id] = [scopeOf(key), `${kind} ${key}`];
    const old = this.#scopes.get(scope)?.get(id);
    if (isDeepStrictEqual(old, results)) return;
    const subjects = this.#scopes.get(scope) ?? new Map<string, readonly Result[]>();
    if (results) subjects.set(id, results);
    else subjects.delete(id);
    if (subjects.size > 0) this.#scopes.set(scope, subjects);
    else this.#scopes.delete(scope);
    this.#tally(old, -1);
    this.#tally(results, 1);
    this.changes.publish(scope);
  }

  #tally(results: readonly Result[] | undefined, step: number): void {
    for (const { policy: rule, result } of results ?? []) {
      const tally = this.#tallies.get(`${rule} ${result}`) ?? { rule, result, count: 0 };
      tally.count += step;
      this.#tallies.set(`${rule} ${result}`, tally);
    }
  }
}
