import type { Logger } from 'pino';
import type { Client } from './client.js';
import { Election } from './leader.js';
import type { LeaderTask } from './leader-task.js';
import { reconcile } from './reconciler/reconciler.js';
import type { ClusterState } from './state.js';

const LEADER_TASKS: readonly LeaderTask[] = [reconcile];

/** Follows the cluster, and does the leader's work when elected, until `signal` ends. */
export async function joinCluster(
  client: Client,
  state: ClusterState,
  namespace: string,
  log: Logger,
  signal: AbortSignal,
): Promise<void> {
  const election = new Election(client, { namespace, name: 'ccm-guard' }, log);
  const lead = async (term: AbortSignal): Promise<void> => {
    await Promise.all(LEADER_TASKS.map((task) => task({ client: client.until(term), state, log, signal: term })));
  };
  await Promise.all([state.run(client, log, signal), election.run(lead, signal)]);
}
