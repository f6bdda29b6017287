import type { ClusterFacts } from '../../model/facts.js';
import { qualifiedName, type KubeObject } from '../../model/object.js';
import { isStatus, tolerate } from '../client.js';
import { FailureLog } from '../failure-log.js';
import { Informer } from '../informer.js';
import type { Term } from '../leader-task.js';
import { Bell, every, inSlices, pause, persist } from '../pacing.js';
import { NODES, pathOf, SECRETS, type ResourceType } from '../resources.js';
import { Topic } from '../topic.js';
import type { Result } from './format.js';
import { Ledger, resultsOf } from './ledger.js';

export interface SecretName {
  readonly namespace: string;
  readonly name: string;
}

/** For what changes with no event: the age of a Node, and a Secret, which is never watched. */
const RESYNC_MS = 60_000;

/** However fast Nodes churn, a sweep is followed by a rest of this many times its length. */
const REST_RATIO = 4;
const SHORTEST_REST_MS = 1000;

/**
 * Keeps a ledger of the findings on stored objects, for one config and one set of discovered facts. Of Services and
 * Nodes it reads the shared cache. Of every other type only the results are kept.
 */
export class Inspector {
  readonly ledger = new Ledger();
  /** `complete` may have changed. */
  readonly progress = new Topic();
  readonly #caches: readonly Informer<KubeObject>[];
  readonly #informers: readonly Informer<Result[]>[];
  readonly #unread: Set<SecretName>;
  readonly #judge: (object: KubeObject | undefined, facts?: ClusterFacts) => Result[] | undefined;
  #swept = false;

  /** The state must be fresh. */
  constructor(
    private readonly term: Term,
    types: readonly ResourceType[],
    private readonly secrets: readonly SecretName[],
  ) {
    const { engine, services, nodes } = term.state;
    // Objects that are not cached cannot be judged again, so an outage must not take their facts away.
    const known = term.state.facts();
    this.#judge = (object, facts = { ...known, now: Date.now() }) => object && resultsOf(engine, facts, object);
    // A user's policy may read any field of a Node, and the cache has only a few.
    const wholeNodes = engine.config.policies?.some(({ match }) => match.kinds.includes(NODES.kind));
    this.#caches = wholeNodes ? [services] : [services, nodes];
    this.#informers = (wholeNodes ? [...types, NODES] : types).map(
      (type) => new Informer(type, (object) => this.#judge(object)),
    );
    this.#unread = new Set(secrets);
  }

  /** Every object has been judged with current facts. */
  get complete(): boolean {
    return this.#swept && this.#unread.size === 0 && this.#informers.every(({ settled }) => settled);
  }

  async run(): Promise<void> {
    const { client, log, signal } = this.term;
    const following = this.#informers.map((informer) => {
      informer.changes.subscribe((key, results) => this.ledger.set(informer.type.kind, key, results));
      informer.freshness.subscribe(() => this.progress.publish());
      return informer.run(client, log, signal);
    });
    await Promise.all([this.#followCache(), ...following, ...this.secrets.map((secret) => this.#followSecret(secret))]);
  }

  #followCache(): Promise<void> {
    const { state, log, signal } = this.term;
    const due = new Bell(signal);
    let upsets = 0;
    let everything = true;
    /** The Services whose results may change with the Nodes. */
    const nodeReaders = new Set<string>();
    const inspect = (cache: Informer<KubeObject>, key: string, object: KubeObject | undefined): void => {
      if (object && !state.fresh) return;
      const facts = state.facts();
      const reads = facts.nodes?.reads;
      this.ledger.set(cache.type.kind, key, this.#judge(object, facts));
      if (cache !== state.services) return;
      if (facts.nodes?.reads === reads) nodeReaders.delete(key);
      else nodeReaders.add(key);
    };
    const sweepEverything = (): void => {
      everything = true;
      due.ring();
    };
    for (const cache of this.#caches) cache.changes.subscribe((key, object) => inspect(cache, key, object), signal);
    every(RESYNC_MS, sweepEverything, signal);
    state.nodeChanges.subscribe(due.ring, signal);
    state.claimChanges.subscribe(sweepEverything, signal);
    state.changes.subscribe(() => {
      upsets++;
      this.#swept = false;
      sweepEverything();
    }, signal);
    const sweep = async (): Promise<void> => {
      await due.wait();
      if (!state.fresh) return;
      const [started, before] = [performance.now(), upsets];
      if (everything) {
        everything = false;
        for (const cache of this.#caches) await inSlices(cache.items, ([key, object]) => inspect(cache, key, object));
      } else await inSlices(nodeReaders, (key) => inspect(state.services, key, state.services.items.get(key)));
      if (upsets !== before) return;
      this.#swept = true;
      this.progress.publish();
      await pause(Math.max(SHORTEST_REST_MS, REST_RATIO * (performance.now() - started)), signal);
    };
    return persist(signal, sweep, new FailureLog(log, 'audit').failed);
  }

  #followSecret(secret: SecretName): Promise<void> {
    const { client, log, signal } = this.term;
    const key = qualifiedName(secret);
    const failures = new FailureLog(log, `read the Secret ${key}`);
    const settle = (): void => {
      if (this.#unread.delete(secret)) this.progress.publish();
    };
    const read = async (): Promise<void> => {
      this.ledger.set(SECRETS.kind, key, this.#judge(await client.get(pathOf(SECRETS, secret)).catch(tolerate(404))));
      failures.succeeded();
      settle();
      await pause(RESYNC_MS, signal);
    };
    return persist(signal, read, (error) => {
      failures.failed(error);
      if (isStatus(error, 403)) settle();
    });
  }
}
