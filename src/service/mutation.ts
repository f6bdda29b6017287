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
  readonly config: Config;
  readonly facts: ClusterFacts;
  /** Undefined removes the annotation. */
  annotate(key: string, value: string | undefined): void;
  setClass(loadBalancerClass: string): void;
  /** Tells the user what was done. It is shown only if the mutation changed something. */
  explain(note: string): void;
}

/** Idempotent. It marks what it adds, takes that back when its source goes, and never alters what the user sent. */
export interface Mutation {
  readonly id: string;
  readonly summary: string;
  /** If left out, it runs when the config's `mutations` lists its id. */
  enabled?(config: Config): boolean;
  apply(draft: Draft): void;
}
