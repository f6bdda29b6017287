import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import type { ClusterFacts } from '../../model/facts.js';
import type { NodeIndex } from '../../model/nodes.js';
import { valueAt, type KubeObject } from '../../model/object.js';
import type { Client } from '../client.js';
import { FailureLog } from '../failure-log.js';
import { Informer } from '../informer.js';
import { Bell, persist } from '../pacing.js';
import { DAEMON_SETS, DEPLOYMENTS, MUTATING_WEBHOOKS } from '../resources.js';
import { Topic } from '../topic.js';
import { controllersIn, hasServiceMutator, inferControllers, type Probed } from './infer.js';
import { probe } from './probe.js';

export type Discovered = Pick<ClusterFacts, 'kubernetesVersion' | 'discovered'>;

const PROBE_MS = 15_000;

const providerIdOf = (node: KubeObject | undefined): unknown => valueAt(node, ['spec', 'providerID']);

/** Keeps track of the API server's version and of the installed controllers. A signal that RBAC forbids is left out. */
export class Discovery {
  /** `latest` or `fresh` has changed. */
  readonly changes = new Topic();
  readonly #workloads = [DEPLOYMENTS, DAEMON_SETS].map((type) => new Informer(type, controllersIn));
  readonly #mutators = new Informer(MUTATING_WEBHOOKS, (object) => hasServiceMutator(object) || undefined);
  readonly #informers = [...this.#workloads, this.#mutators];
  #probed: Probed | undefined;
  #latest: Discovered = {};
  #staleSince: number | undefined = Date.now();

  constructor(
    private readonly nodes: Informer<KubeObject>,
    private readonly nodeIndex: NodeIndex,
  ) {
    const update = (): void => this.#update();
    for (const { changes, freshness } of this.#informers) {
      changes.subscribe(update);
      freshness.subscribe(update);
    }
    nodes.freshness.subscribe(update);
    nodes.changes.subscribe((_name, node, old) => {
      if (providerIdOf(node) !== providerIdOf(old)) update();
    });
  }

  /** The same object until its content changes. Current only while `fresh`. */
  get latest(): Discovered {
    return this.#latest;
  }

  get fresh(): boolean {
    return this.#staleSince === undefined;
  }

  get staleSince(): number | undefined {
    return this.#staleSince;
  }

  async run(client: Client, log: Logger, signal: AbortSignal): Promise<void> {
    const failures = new FailureLog(log, 'discover controllers');
    const due = new Bell(signal);
    due.ringEvery(PROBE_MS);
    // A lost watch may be an API server that was upgraded.
    this.nodes.freshness.subscribe(due.ring, signal);
    const poll = async (): Promise<void> => {
      await due.wait();
      this.#probed = await probe(client.until(signal));
      failures.succeeded();
      this.#update();
    };
    const polling = persist(signal, poll, (error) => {
      failures.failed(error);
      this.#probed = undefined;
      this.#update();
      due.ring();
    });
    await Promise.all([polling, ...this.#informers.map((informer) => informer.run(client, log, signal))]);
  }

  #update(): void {
    const [wasFresh, before] = [this.fresh, this.#latest];
    const probed = this.nodes.fresh && this.#informers.every(({ settled }) => settled) ? this.#probed : undefined;
    this.#staleSince = probed ? undefined : (this.#staleSince ?? Date.now());
    if (probed) {
      const found = inferControllers({
        ...probed,
        workloads: this.#workloads.flatMap(({ items, fresh }) => (fresh ? [...items.values()].flat() : [])),
        serviceMutator: this.#mutators.fresh ? this.#mutators.items.size > 0 : undefined,
        nodes: this.nodeIndex,
      });
      const { kubernetesVersion } = probed;
      const discovered = isDeepStrictEqual(found, before.discovered) ? before.discovered : found;
      if (discovered !== before.discovered || kubernetesVersion !== before.kubernetesVersion) {
        this.#latest = { kubernetesVersion, discovered };
      }
    }
    if (this.fresh !== wasFresh || this.#latest !== before) this.changes.publish();
  }
}
