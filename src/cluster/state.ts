import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import type { Engine } from '../engine/engine.js';
import { ClaimIndex } from '../model/claims.js';
import type { ClusterFacts } from '../model/facts.js';
import { NodeIndex, type Labels } from '../model/nodes.js';
import { asRecord, isBeingDeleted, metadataOf, type KubeObject } from '../model/object.js';
import type { Client } from './client.js';
import { Discovery, type Discovered } from './discovery/discovery.js';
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
  /** What a Service claims has changed, and so may the verdict on its rivals. */
  readonly claimChanges = new Topic();
  readonly #nodeIndex = new NodeIndex();
  readonly #claims = new ClaimIndex();
  readonly #discovery: Discovery;
  #engine: Engine;
  #discovered: Discovered = {};
  #reclaims = 0;
  #synced = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.nodes.changes.subscribe((name, node) => {
      if (node ? this.#nodeIndex.set(node) : this.#nodeIndex.delete(name)) this.nodeChanges.publish();
    });
    this.services.changes.subscribe((id, service) => this.#claim(id, service));
    for (const { freshness } of this.#informers) freshness.subscribe(() => this.#changed());
    this.#discovery = new Discovery(this.nodes, this.#nodeIndex);
    this.#discovery.changes.subscribe(() => {
      const before = this.#discovered;
      this.#discovered = this.#discovery.latest;
      if (this.#discovered === before) this.#changed();
      else void this.#reclaim();
    });
  }

  get engine(): Engine {
    return this.#engine;
  }

  /** By the name of the fact. */
  get sources(): Readonly<Record<string, { readonly fresh: boolean; readonly staleSince: number | undefined }>> {
    return { nodes: this.nodes, services: this.services, namespaces: this.namespaces, discovery: this.#discovery };
  }

  /** Every fact is current. */
  get fresh(): boolean {
    return this.#reclaims === 0 && Object.values(this.sources).every(({ fresh }) => fresh);
  }

  /** Every fact has been current once. */
  get synced(): boolean {
    return this.#synced;
  }

  facts(): ClusterFacts {
    const known = this.#discovery.fresh ? this.#discovered : undefined;
    return {
      kubernetesVersion: known?.kubernetesVersion,
      discovered: known?.discovered,
      nodes: this.nodes.fresh ? this.#nodeIndex : undefined,
      claims: this.services.fresh && this.#reclaims === 0 ? this.#claims : undefined,
      namespaceLabels: this.namespaces.fresh ? this.namespaces.items : undefined,
      now: Date.now(),
    };
  }

  setEngine(engine: Engine): void {
    this.#engine = engine;
    void this.#reclaim();
  }

  async run(client: Client, log: Logger, signal: AbortSignal): Promise<void> {
    let logged = this.#discovered;
    this.changes.subscribe(() => {
      if (logged === this.#discovered) return;
      logged = this.#discovered;
      const { kubernetesVersion, discovered: controllers } = logged;
      log.info({ kubernetesVersion, controllers, overridden: Boolean(this.#engine.config.controllers) }, 'discovered');
    }, signal);
    await Promise.all([...this.#informers, this.#discovery].map((source) => source.run(client, log, signal)));
  }

  get #informers() {
    return [this.nodes, this.services, this.namespaces];
  }

  #changed(): void {
    this.#synced ||= this.fresh;
    this.changes.publish();
  }

  /** What a Service claims depends on its owner, and so on the config and on what is installed. */
  async #reclaim(): Promise<void> {
    this.#reclaims++;
    this.#changed();
    await inSlices(this.services.items, ([id, service]) => this.#claim(id, service));
    this.#reclaims--;
    this.#changed();
  }

  #claim(id: string, object: KubeObject | undefined): void {
    const verdict = object && !isBeingDeleted(object) && this.#engine.evaluate({ object, facts: this.#discovered });
    const claims = verdict ? this.#engine.claims(verdict) : [];
    if (isDeepStrictEqual(claims, this.#claims.heldBy(id))) return;
    this.#claims.set(id, claims);
    this.claimChanges.publish();
  }
}
