import type { Logger } from 'pino';
import type { Client } from './client.js';
import { Election } from './leader.js';
import type { LeaderTask } from './leader-task.js';
import { reconcile } from './reconciler/reconciler.js';
import { Audit } from './reports/audit.js';
import type { SecretName } from './reports/inspector.js';
import { OUR_NAME } from './resources.js';
import type { ClusterState } from './state.js';

const LEADER_TASKS: readonly LeaderTask[] = [reconcile];

export interface MemberOptions {
  readonly namespace: string | undefined;
  readonly reports: boolean;
  readonly reportSecrets: readonly SecretName[];
}

/** This replica's place in a cluster. */
export class Member {
  readonly namespace: string;
  readonly election: Election;
  readonly audit: Audit | undefined;

  constructor(
    readonly client: Client,
    readonly state: ClusterState,
    options: MemberOptions,
    private readonly log: Logger,
  ) {
    this.namespace = options.namespace ?? client.namespace ?? OUR_NAME;
    this.election = new Election(client, { namespace: this.namespace, name: OUR_NAME }, log);
    this.audit = options.reports ? new Audit(options.reportSecrets) : undefined;
  }

  /** Stands for election, and does the leader's work whenever it wins, until `signal` ends. */
  campaign(signal: AbortSignal): Promise<void> {
    const { client, state, log, audit } = this;
    const tasks = audit ? [...LEADER_TASKS, audit.run] : LEADER_TASKS;
    const lead = async (term: AbortSignal): Promise<void> => {
      await Promise.all(tasks.map((task) => task({ client: client.until(term), state, log, signal: term })));
    };
    return this.election.run(lead, signal);
  }
}
