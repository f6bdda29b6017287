import type { Config } from '../model/config.js';
import type { ClusterFacts } from '../model/facts.js';
import type { LoadBalancer } from './load-balancer.js';
import type { Service } from './service.js';

/** A Service on its way into the cluster. Edits show in the draft of the next mutation. */
export interface Draft {
  readonly service: Service;
  readonly previous: Service | undefined;
  /** Undefined unless exactly one controller can take the Service. */
  readonly lb: LoadBalancer | undefined;
  /** The Service as each controller that may take it reads it. */
  readonly candidates: readonly LoadBalancer[];
  /** This write makes it a LoadBalancer Service, and no load balancer can exist for it yet. */
  readonly creating: boolean;
  readonly config: Config;
  readonly facts: ClusterFacts;
  /** Sets an annotation with no mark, as suits one under our own prefix. Undefined removes it. */
  annotate(key: string, value: string | undefined): void;
  /** Sets an annotation and marks it, so that `isOurs` holds until the user takes it over. */
  add(key: string, value: string): void;
  /** Drops the mark, and the annotation too if it is still ours. */
  takeBack(key: string): void;
  setClass(loadBalancerClass: string): void;
  /** Tells the user what was done. It is shown only if the mutation changed something. */
  explain(note: string): void;
  /** Tells the user what could not be done. */
  warn(note: string): void;
}

/** Idempotent. It marks what it adds, takes that back when its source goes, and never alters what the user sent. */
export interface Mutation {
  readonly id: string;
  readonly summary: string;
  /** If left out, it runs when the config's `mutations` lists its id. */
  enabled?(config: Config): boolean;
  apply(draft: Draft): void;
}
