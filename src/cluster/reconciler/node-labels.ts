import { DEFAULT_GRACE_SECONDS } from '../../model/config.js';
import type { NodeIndex } from '../../model/nodes.js';
import { asString, metadataOf, type KubeObject } from '../../model/object.js';
import {
  DERIVED_VALUE,
  digestOf,
  labelledNodes,
  MOST_DERIVED_LABELS,
} from '../../providers/aws/targets/derived-label.js';
import type { Term } from '../leader-task.js';
import { inSlices } from '../pacing.js';
import { NODES, pathOf } from '../resources.js';
import type { Demand } from './demand.js';
import { namesOf, planLabel, withinCap, type LabelPlan } from './label-plan.js';
import { Retirement } from './retirement.js';
import { Settling, type Snapshot } from './settling.js';
import { Writes } from './writes.js';

/** Plans are made anew after this many patches, so a node that joins never waits behind a long job. */
const MOST_PATCHES_A_PASS = 64;
const PATCHES_AT_ONCE = 8;

/** A label that the controllers have had time to see. */
export interface Settled extends Snapshot {
  /** It is on exactly the nodes of its groups now, so a selector may move to it. */
  readonly exact: boolean;
  readonly empty: boolean;
}

interface LabelEdit {
  readonly node: string;
  readonly label: string;
  readonly value: string | null;
}

const editsOf = (nodes: readonly string[], label: string, value: string | null): LabelEdit[] =>
  nodes.map((node) => ({ node, label, value }));

/** Keeps each derived label on the nodes of its groups, and removes those that nothing uses. */
export class NodeLabels {
  readonly #writes: Writes;
  readonly #retirement: Retirement;
  #settling = new Map<string, Settling>();
  #refused = 0;

  constructor(
    private readonly term: Term,
    private readonly wakeIn: (ms: number) => void,
  ) {
    this.#writes = new Writes(term.state.nodes.items, term.log, wakeIn);
    this.#retirement = new Retirement(term.client, term.log, wakeIn);
  }

  /** One round of patches. `demands` has each label once, the oldest first. */
  async pass(nodes: NodeIndex, demands: readonly Demand[], used: ReadonlySet<string>): Promise<Map<string, Settled>> {
    const { config } = this.term.state.engine;
    // Plans made from a cache that lacks our own patches could call a label whole that we have begun to remove.
    this.#writes.catchUp();
    const settled = new Map<string, Settled>();
    if (!this.#writes.caughtUp) {
      this.wakeIn(0);
      return settled;
    }
    const seen = new Map(this.term.state.nodes.items);

    const wanted: LabelPlan[] = [];
    await inSlices(demands, (demand) => wanted.push(planLabel(demand, nodes, config)));
    const plans = withinCap(wanted, nodes);
    this.#reportRefused(wanted.length - plans.length);
    this.#settling = new Map(plans.map(({ label }) => [label, this.#settling.get(label) ?? new Settling()]));

    const jobs: LabelEdit[][] = [];
    await inSlices(plans, (plan) => {
      const { label, missing, surplus } = plan;
      // Nodes gain a label before any loses it, since the Load Balancer Controller follows each step.
      const edits = this.#due(
        missing.length > 0 ? editsOf(missing, label, DERIVED_VALUE) : editsOf(surplus, label, null),
      );
      jobs.push(edits);
      const settling = this.#settling.get(label);
      const snapshot = settling?.observe(edits.length > 0 ? undefined : this.#digest(plan), Date.now(), this.wakeIn);
      const exact = missing.length + surplus.length === 0 && Boolean(settling?.atRest);
      if (snapshot) settled.set(label, { ...snapshot, exact, empty: plan.members.length === 0 });
    });
    jobs.sort((a, b) => a.length - b.length);

    const unused = [...labelledNodes(nodes).keys()].filter((label) => !used.has(label));
    const graceMs = 1000 * (config.nodeGroups?.graceSeconds ?? DEFAULT_GRACE_SECONDS);
    for (const label of await this.#retirement.due(unused, graceMs)) {
      jobs.push(this.#due(editsOf(namesOf(labelledNodes(nodes).get(label) ?? []), label, null)));
    }
    await this.#patch(jobs.flat(), seen);
    return settled;
  }

  #due(edits: readonly LabelEdit[]): LabelEdit[] {
    return edits.filter(({ node }) => this.#writes.isDue(node));
  }

  /** By uid, since a Node that is created again under its old name is new to the CCM. */
  #digest({ members, missing, surplus }: LabelPlan): string {
    const without = new Set(missing);
    const uids = [...members.filter((name) => !without.has(name)), ...surplus].map((name) =>
      asString(metadataOf(this.term.state.nodes.items.get(name) ?? {}).uid),
    );
    return digestOf(uids.sort().join());
  }

  /** Each patch holds only for the version of its Node that was `seen` before any plan was made. */
  async #patch(edits: readonly LabelEdit[], seen: ReadonlyMap<string, KubeObject>): Promise<void> {
    const patches = new Map<string, Record<string, string | null>>();
    for (const { node, label, value } of edits) {
      if (patches.has(node) || patches.size < MOST_PATCHES_A_PASS)
        patches.set(node, { ...patches.get(node), [label]: value });
    }
    if (patches.size === 0) return;
    await this.#writes.send(
      [...seen].filter(([name]) => patches.has(name)),
      PATCHES_AT_ONCE,
      async (name, cached) => {
        const labels = patches.get(name) ?? {};
        const { resourceVersion } = metadataOf(cached);
        await this.term.client.patch(pathOf(NODES, { name }), { metadata: { resourceVersion, labels } });
        for (const label in labels) {
          const settling = this.#settling.get(label);
          if (settling) settling.writtenAt = Date.now();
        }
        return true;
      },
    );
    this.wakeIn(0);
  }

  #reportRefused(refused: number): void {
    if (refused > this.#refused) this.term.log.warn({ refused, cap: MOST_DERIVED_LABELS }, 'too many derived labels');
    this.#refused = refused;
  }
}
