import { setImmediate as nextTurn } from 'node:timers/promises';
import { qualifiedName } from '../../model/object.js';
import { ApiError, tolerate } from '../client.js';
import { FailureLog } from '../failure-log.js';
import { Informer } from '../informer.js';
import type { Term } from '../leader-task.js';
import { Bell, pause, persist } from '../pacing.js';
import { OUR_NAME, pathOf, type ResourceType } from '../resources.js';
import { Topic } from '../topic.js';
import type { Announcer } from './events.js';
import { MANAGED_BY, type ReportApi } from './format.js';
import type { Inspector } from './inspector.js';
import { scopeOf } from './ledger.js';
import { byUrgency, PART_NAMES, partsOf, type Report } from './parts.js';
import { digestOf, remember, type StoredReport } from './stored.js';

export type WriteOutcome = 'ok' | 'failed';

/** Changes are gathered for this long, which also lets the watch show us our own writes. */
const REST_MS = 1000;

/** At most 20 writes a second. */
const SPACING_MS = 50;

/** Makes the cluster's reports match a ledger. It writes only what differs, and nothing while a fact is stale. */
export class Publisher {
  readonly writes = new Topic<[outcome: WriteOutcome]>();
  readonly #stores: readonly Informer<StoredReport>[];
  readonly #dirty = new Set<string>();

  /** Reports of the `types` that are not of `api` are removed. */
  constructor(
    private readonly term: Term,
    private readonly api: ReportApi | undefined,
    types: readonly ResourceType[],
    private readonly announcer: Announcer,
  ) {
    this.#stores = types.map((type) => new Informer(type, remember, { labelSelector: `${MANAGED_BY}=${OUR_NAME}` }));
  }

  async run(inspector: Inspector): Promise<void> {
    const { client, log, signal } = this.term;
    const failures = new FailureLog(log, 'write reports');
    const due = new Bell(signal);
    const mark = (scope: string): void => {
      this.#dirty.add(scope);
      due.ring();
    };
    for (const scope of this.announcer.scopes) mark(scope);
    inspector.ledger.changes.subscribe(mark);
    inspector.progress.subscribe(due.ring);
    for (const { changes, freshness } of this.#stores) {
      changes.subscribe((key) => mark(scopeOf(key)));
      freshness.subscribe(() => [...inspector.ledger.scopes].forEach(mark));
      freshness.subscribe(due.ring);
    }
    const pass = async (): Promise<void> => {
      await due.wait();
      if (await this.#pass(inspector)) failures.succeeded();
      await pause(REST_MS, signal);
    };
    const passes = persist(signal, pass, (error) => {
      failures.failed(error);
      due.ring();
    });
    await Promise.all([passes, ...this.#stores.map((store) => store.run(client, log, signal))]);
  }

  /** Says whether it got through every scope. One that is refused, such as a full namespace, holds up no other. */
  async #pass(inspector: Inspector): Promise<boolean> {
    const ready = (): boolean =>
      !this.term.signal.aborted && inspector.complete && this.#stores.every(({ settled }) => settled);
    let refusal: ApiError | undefined;
    for (const scope of [...this.#dirty]) {
      if (!ready()) return false;
      this.#dirty.delete(scope);
      try {
        await this.#publish(scope, inspector);
      } catch (error) {
        this.#dirty.add(scope);
        this.writes.publish('failed');
        if (!(error instanceof ApiError)) throw error;
        refusal ??= error;
      }
    }
    if (ready()) this.announcer.caughtUp();
    if (refusal) throw refusal;
    return true;
  }

  async #publish(scope: string, { ledger }: Inspector): Promise<void> {
    const storedIn = ({ items }: Informer<StoredReport>, name: string) =>
      items.get(qualifiedName({ namespace: scope, name }));
    const stored = this.#stores.flatMap((store) => PART_NAMES.flatMap((name) => storedIn(store, name) ?? []));
    const results = this.announcer.stamp(scope, ledger.resultsIn(scope).sort(byUrgency), (fingerprint) =>
      stored.find(({ firstSeen }) => firstSeen.has(fingerprint))?.firstSeen.get(fingerprint),
    );
    const parts = this.api ? partsOf(this.api, scope, results) : [];
    await nextTurn();
    for (const store of this.#stores.filter(({ fresh }) => fresh)) {
      const wanted = parts.filter(({ kind }) => kind === store.type.kind);
      for (const [index, name] of PART_NAMES.entries()) {
        const [report, current] = [wanted[index], storedIn(store, name)];
        if (report ?? current) await this.#settle(pathOf(store.type, { namespace: scope, name }), report, current);
      }
    }
  }

  async #settle(path: string, report: Report | undefined, current: StoredReport | undefined): Promise<void> {
    const { client, signal } = this.term;
    if (report && digestOf(report) === current?.digest) return nextTurn();
    const write = report ? client.patch(path, report, 'apply') : client.delete(path).catch(tolerate(404));
    await Promise.all([write, pause(SPACING_MS, signal)]);
    this.writes.publish('ok');
  }
}
