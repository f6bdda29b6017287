import { isDeepStrictEqual } from 'node:util';
import type { Engine } from '../../engine/engine.js';
import type { ClusterFacts } from '../../model/facts.js';
import { AUDITED } from '../audited.js';
import { FailureLog } from '../failure-log.js';
import type { LeaderTask, Term } from '../leader-task.js';
import { Bell, persist } from '../pacing.js';
import type { ResourceType } from '../resources.js';
import { servedTypes, type GroupKinds } from '../served.js';
import { Topic } from '../topic.js';
import { Announcer } from './events.js';
import { OPEN_REPORTS, POLICY_REPORTS, type ReportApi } from './format.js';
import { Inspector, type SecretName } from './inspector.js';
import type { Ledger, Tally } from './ledger.js';
import { Publisher, type WriteOutcome } from './publisher.js';

/** In order of preference: the second is the first's former name. */
const APIS = [OPEN_REPORTS, POLICY_REPORTS];

/** How soon a newly installed CRD is noticed. */
const SURVEY_MS = 10_000;

/** What a round of the audit takes as fixed. When any of it changes, every object is listed and judged anew. */
interface Basis {
  readonly engine: Engine;
  readonly cluster: Pick<ClusterFacts, 'kubernetesVersion' | 'discovered'> & {
    readonly subjects: readonly ResourceType[];
    readonly reports: readonly ResourceType[];
  };
}

function kindsOf({ apiVersion, kind, clusterKind }: ReportApi): GroupKinds {
  const [group = '', version] = apiVersion.split('/');
  return { group, version, kinds: [kind, clusterKind] };
}

/** Undefined while a fact is stale. */
async function survey({ client, state }: Term): Promise<Basis | undefined> {
  const types = await servedTypes(client, [...AUDITED, ...APIS.map(kindsOf)]);
  if (!state.fresh) return undefined;
  const { kubernetesVersion, discovered } = state.facts();
  const reports = types.filter((type) => APIS.some(({ apiVersion }) => apiVersion === type.apiVersion));
  const subjects = types.filter((type) => !reports.includes(type));
  return { engine: state.engine, cluster: { kubernetesVersion, discovered, subjects, reports } };
}

/** The leader's audit of stored objects, which keeps the policy reports and makes the Events. */
export class Audit {
  readonly writes = new Topic<[outcome: WriteOutcome]>();
  #current: { readonly api: string; readonly ledger: Ledger } | undefined;

  constructor(private readonly secrets: readonly SecretName[]) {}

  /** While leading: the report API in use, or `none`. */
  get api(): string | undefined {
    return this.#current?.api;
  }

  get tallies(): Iterable<Tally> {
    return this.#current?.ledger.tallies ?? [];
  }

  readonly run: LeaderTask = async (term) => {
    const { state, log, signal } = term;
    const announcer = new Announcer(term);
    const failures = new FailureLog(log, 'find out which types the cluster serves');
    const due = new Bell(signal);
    due.ringEvery(SURVEY_MS);
    state.changes.subscribe(due.ring, signal);
    let round: { basis: Basis; end(): Promise<void> } | undefined;
    const follow = async (): Promise<void> => {
      await due.wait();
      const basis = await survey(term);
      failures.succeeded();
      if (!basis || (basis.engine === round?.basis.engine && isDeepStrictEqual(basis.cluster, round.basis.cluster)))
        return;
      const ending = round?.end();
      round = { basis, end: this.#startRound(term, basis, announcer) };
      await ending;
    };
    const following = persist(signal, follow, (error) => {
      failures.failed(error);
      due.ring();
    });
    await Promise.all([following, announcer.run()]);
    await round?.end();
    this.#current = undefined;
  };

  #startRound(term: Term, { cluster: { subjects, reports } }: Basis, announcer: Announcer): () => Promise<void> {
    const stop = new AbortController();
    const round = { ...term, client: term.client.until(stop.signal), signal: stop.signal };
    const api = APIS.find(({ kind }) => reports.some((type) => type.kind === kind));
    const inspector = new Inspector(round, subjects, this.secrets);
    const publisher = new Publisher(round, api, reports, announcer);
    publisher.writes.subscribe((outcome) => this.writes.publish(outcome));
    this.#current = { api: api?.apiVersion ?? 'none', ledger: inspector.ledger };
    term.log.info({ api: this.#current.api, kinds: subjects.map(({ kind }) => kind) }, 'auditing');
    if (!api) {
      term.log.warn(
        'the cluster serves neither openreports.io nor wgpolicyk8s.io, so findings are only Events and metrics; install the CRDs of either to get reports',
      );
    }
    const running = Promise.all([publisher.run(inspector), inspector.run()]);
    return async () => {
      stop.abort();
      await running;
    };
  }
}
