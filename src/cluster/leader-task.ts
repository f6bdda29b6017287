import type { Logger } from 'pino';
import type { Client } from './client.js';
import type { ClusterState } from './state.js';

export interface Term {
  /** Its calls end with the term. */
  readonly client: Client;
  readonly state: ClusterState;
  readonly log: Logger;
  /** Ends when we stop leading. */
  readonly signal: AbortSignal;
}

/** Work that one replica does at a time. It runs until the term ends, and handles its own failures (see `persist`). */
export type LeaderTask = (term: Term) => Promise<void>;
