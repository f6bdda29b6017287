import type { Logger } from 'pino';
import type { Engine } from '../engine/engine.js';
import { ClaimIndex } from '../model/claims.js';
import type { ClusterFacts } from '../model/facts.js';
import { NodeIndex, type Labels } from '../model/nodes.js';
import { asRecord, isBeingDeleted, metadataOf, type KubeObject } from '../model/object.js';
import type { Client } from './client.js';
import { Informer } from './informer.js';
import { inSlices } from './pacing.js';
import { NAMESPACES, NODES, SERVICES } from './resources.js';
import { Topic } from './topic.js';
import { trimNode, trimService } from './trim.js';

/** What every replica knows of the cluster. */
export class ClusterState {
  readonly nodes = new Informer(NODES, trimNode);
  readonly services = new Informer(SERVICES, trimService);
  readonly namespaces = new Informer(NAMESPACES, (object) => asRecord(metadataOf(object).labels) as Labels);
  /** The config or a discovered fact has changed, or a fact has become stale or fresh. */
  readonly changes = new Topic();
  /** A Node has changed in a way that `facts().nodes` shows. */
  readonly nodeChanges = new Topic();
  readonly #nodeIndex = new NodeIndex();
  readonly #claims = new ClaimIndex();
  #engine: Engine;
  #synced = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.nodes.changes.subscribe((name, node) => {
      if (node ? this.#nodeIndex.set(node) : this.#nodeIndex.delete(name)) this.nodeChanges.publish();
    });
    this.services.changes.subscribe((id, service) => this.#claim(id, service));
    for (const { freshness } of this.#informers) {
      freshness.subscribe(() => {
        this.#synced ||= this.fresh;
        this.changes.publish();
      });
    }
  }

  get engine(): Engine {
    return this.#engine;
  }

  /** Every fact is current. */
  get fresh(): boolean {
    return this.#informers.every(({ fresh }) => fresh);
  }

  /** Every fact has been current once. */
  get synced(): boolean {
    return this.#synced;
  }

  facts(): ClusterFacts {
    return {
      nodes: this.nodes.fresh ? this.#nodeIndex : undefined,
      claims: this.services.fresh ? this.#claims : undefined,
      namespaceLabels: this.namespaces.fresh ? this.namespaces.items : undefined,
      now: Date.now(),
    };
  }

  async setEngine(engine: Engine): Promise<void> {
    this.#engine = engine;
    await inSlices(this.services.items, ([id, service]) => this.#claim(id, service));
    this.changes.publish();
  }

  async run(client: Client, log: Logger, signal: AbortSignal): Promise<void> {
    await Promise.all(this.#informers.map((informer) => informer.run(client, log, signal)));
  }

  get #informers() {
    return [this.nodes, this.services, this.namespaces];
  }

  #claim(id: string, object: KubeObject | undefined): void {
    const verdict = object && !isBeingDeleted(object) && this.#engine.evaluate({ object, facts: {} });
    this.#claims.set(id, verdict ? this.#engine.claims(verdict) : []);
  }
}
