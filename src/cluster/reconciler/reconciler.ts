import { asString, metadataOf, type KubeObject } from '../../model/object.js';
import { messageOf } from '../../model/text.js';
import { Service } from '../../service/service.js';
import type { LeaderTask, Term } from '../leader-task.js';
import { Bell, inSlices, pause, persist } from '../pacing.js';
import type { ClusterState } from '../state.js';
import { demandOf, labelsUsedBy, type Demand } from './demand.js';
import { NodeLabels, type Settled } from './node-labels.js';
import { advanced, annotationPatch, mutated } from './service-annotations.js';
import { patchService } from './service-patch.js';
import { Writes } from './writes.js';

const BETWEEN_PASSES_MS = 50;
const MOST_SERVICES_A_PASS = 16;

/** The CCM syncs one Service at a time, so a burst would only load the API server. */
const SERVICES_AT_ONCE = 2;

/** A timer may fire a moment early by the wall clock. */
const TIMER_MARGIN_MS = 5;

interface Entry {
  readonly stored: KubeObject;
  readonly service: Service;
  readonly demand: Demand | undefined;
  readonly used: readonly string[];
}

/** Undefined for a Service that needs nothing of us until it or a fact changes. */
function entryOf(stored: KubeObject, state: ClusterState): Entry | undefined {
  const service = mutated(stored, stored, state.engine, state.facts());
  const used = [new Service(stored, false), service].flatMap(labelsUsedBy);
  const demand = demandOf(service);
  return demand || used.length > 0 || service.object !== stored ? { stored, service, demand, used } : undefined;
}

const createdAt = ({ stored }: Entry): string => asString(metadataOf(stored).creationTimestamp) ?? '';

function demandsOf(entries: readonly Entry[]): Demand[] {
  const byAge = entries.filter(({ demand }) => demand).sort((a, b) => createdAt(a).localeCompare(createdAt(b)));
  return [...new Map(byAge.flatMap(({ demand }) => (demand ? [[demand.label, demand] as const] : []))).values()];
}

/**
 * Labels nodes, then moves selectors and touches Services, then removes labels that are left over. Each step waits
 * until the cluster shows the one before, so a new leader needs nothing from the old one.
 */
class Reconciler {
  readonly #labels: NodeLabels;
  readonly #writes: Writes;
  /** Only the Services that have node groups or lack a mutation, so that a pass does not visit the others. */
  readonly #entries = new Map<string, Entry>();
  readonly #changed = new Set<string>();
  #allChanged = true;

  constructor(
    private readonly term: Term,
    wakeIn: (ms: number) => void,
  ) {
    this.#labels = new NodeLabels(term, wakeIn);
    this.#writes = new Writes(term.state.services.items, term.log, wakeIn);
    term.state.changes.subscribe(() => (this.#allChanged = true), term.signal);
    term.state.services.changes.subscribe((id) => this.#changed.add(id), term.signal);
  }

  async pass(): Promise<void> {
    const { state, client } = this.term;
    const { engine } = state;
    const { nodeGroups, mutations } = engine.config;
    if (!state.services.fresh || !(nodeGroups?.enabled === true || mutations?.length)) {
      this.#allChanged = true;
      this.#changed.clear();
      return;
    }
    await this.#catchUp();

    const facts = state.facts();
    const all = [...this.#entries.values()];
    const settled =
      nodeGroups?.enabled && facts.nodes
        ? await this.#labels.pass(facts.nodes, demandsOf(all), new Set(all.flatMap(({ used }) => used)))
        : new Map<string, Settled>();

    const patchOf = (stored: KubeObject, service: Service): KubeObject | undefined =>
      annotationPatch(stored, advanced(service, settled, engine, facts).object);
    const behind: [string, KubeObject][] = [];
    this.#writes.catchUp();
    await inSlices(this.#entries, ([id, { stored, service }]) => {
      if (behind.length < MOST_SERVICES_A_PASS && this.#writes.isDue(id) && patchOf(stored, service))
        behind.push([id, stored]);
    });
    await this.#writes.send(behind, SERVICES_AT_ONCE, (_id, cached) =>
      patchService(client, cached, (stored) => patchOf(stored, mutated(stored, stored, engine, facts))),
    );
  }

  async #catchUp(): Promise<void> {
    const { state } = this.term;
    if (this.#allChanged) {
      this.#allChanged = false;
      this.#entries.clear();
      await inSlices(state.services.items.keys(), (id) => this.#enter(id));
    }
    await inSlices(this.#changed, (id) => this.#enter(id));
  }

  #enter(id: string): void {
    const { state } = this.term;
    const stored = state.services.items.get(id);
    const entry = stored && entryOf(stored, state);
    // One that was just written goes to the back, so that constant churn starves none.
    this.#entries.delete(id);
    if (entry) this.#entries.set(id, entry);
    this.#changed.delete(id);
  }
}

export const reconcile: LeaderTask = (term) => {
  const { state, log, signal } = term;
  const bell = new Bell(signal);
  const reconciler = new Reconciler(term, (ms) => setTimeout(bell.ring, ms + TIMER_MARGIN_MS).unref());
  state.changes.subscribe(bell.ring, signal);
  state.nodeChanges.subscribe(bell.ring, signal);
  state.services.changes.subscribe(bell.ring, signal);
  const work = async (): Promise<void> => {
    await bell.wait();
    await reconciler.pass();
    await pause(BETWEEN_PASSES_MS, signal);
  };
  return persist(signal, work, (error) => {
    log.error({ cause: messageOf(error) }, 'reconciling failed');
    bell.ring();
  });
};
