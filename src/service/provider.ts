import type { CustomParsers } from '../grammar/spec.js';
import type { Checker } from '../model/checker.js';
import type { Claim } from '../model/claims.js';
import type { Problem, Rule, Severity } from '../model/finding.js';
import type { NodeSet } from '../model/nodes.js';
import type { KubeObject } from '../model/object.js';
import type { SettingsOf } from '../model/settings.js';
import type { Annotation, LoadBalancer } from './load-balancer.js';
import type { Mutation } from './mutation.js';
import type { Service } from './service.js';

/** One cloud, or MetalLB: who takes a Service there, and what each controller does with it. */
export interface Provider {
  readonly id: string;
  readonly name: string;
  readonly controllers: readonly Controller[];
  /** The installations that are likely when nothing is known: controller ids, with settings where they matter. */
  readonly setups: readonly (readonly (string | { readonly id: string; readonly [setting: string]: unknown })[])[];
  /** A `loadBalancerClass` that starts with one of these is meant for this provider. */
  readonly classPrefixes?: readonly string[];
  /** The upstream code that `owner` follows. */
  readonly ownerSource: string;
  readonly grammars?: CustomParsers;
  /** Limits that the cloud can raise. Users state theirs under `quotas` in the config. */
  readonly quotas?: Readonly<Record<string, { readonly limit: number; readonly summary: string }>>;
  /** Checks that need no load balancer, such as of keys that count on a Service of any type. */
  readonly checkers?: readonly Checker[];
  readonly mutations?: readonly Mutation[];
  readonly migrations?: readonly Migration[];
  owner(service: Service, setup: Setup): Ownership;
}

/** One installation, known or supposed. */
export interface Setup {
  /** The Service has yet to pass other controllers' mutators on create, so `owner` must predict them. */
  readonly creating: boolean;
  /** The stored Service, on an update. */
  readonly previous?: Service | undefined;
  find<Settings>(controller: Controller<Settings>): Installed<Settings> | undefined;
}

export interface Installed<Settings = unknown> {
  readonly controller: Controller<Settings>;
  /** Undefined stands for the newest release. */
  readonly version: string | undefined;
  readonly settings: Settings;
  /** The config names it, so its settings are facts and not guesses. */
  readonly declared: boolean;
}

export interface Owned {
  readonly state: 'owned';
  readonly by: Installed;
  /** One of the controller's `lbKinds`. */
  readonly lbKind: string;
  /** Completes "It takes the Service because …". */
  readonly because: string;
}

export interface Orphaned extends Pick<Problem, 'path' | 'cause' | 'message' | 'remedy' | 'fix'> {
  readonly state: 'orphaned';
  /** The controller that would take the Service if it were installed. */
  readonly wanted?: Controller;
}

/** `none`: the Service asks for no load balancer, or has a class that this provider does not know. */
export type Ownership = Owned | Orphaned | { readonly state: 'none' };

export type Exposure = 'public' | 'private' | 'unknown';

export interface Listener {
  readonly port: number;
  readonly protocol: string;
  /** The load balancer terminates TLS. */
  readonly tls: boolean;
}

export interface Usage {
  /** `targets in us-east-1a` */
  readonly what: string;
  readonly used: number;
  readonly limit: number;
}

/** Why a key has no effect. */
export interface Ignored {
  /** Completes "… is ignored: …". */
  readonly because: string;
  readonly remedy?: string;
  /** A warning if left out, or an error if a request to be private is lost. */
  readonly severity?: Severity | 'silent';
  readonly fix?: Problem['fix'];
}

/** An update of a Service whose load balancer may exist. */
export interface Change<Settings = unknown> {
  readonly before: LoadBalancer<Settings>;
  /** Undefined when no controller takes the updated Service. It may be another controller's. */
  readonly after: LoadBalancer | undefined;
  /** The updated Service. */
  readonly service: Service;
}

export interface Controller<Settings = unknown> {
  readonly id: string;
  /** As it reads inside a sentence: `the AWS CCM`. */
  readonly name: string;
  /** It may run in a managed control plane, where discovery cannot see it. */
  readonly hidden?: boolean;
  /** Kind id, to its name in a sentence: `a Classic load balancer`. */
  readonly lbKinds: Readonly<Record<string, string>>;
  readonly settings: SettingsOf<Settings>;
  readonly rules: readonly Rule<LoadBalancer<Settings>>[];
  /** Rules on updates of a load balancer that this controller built. */
  readonly changes: readonly Rule<Change<Settings>>[];
  exposure(lb: LoadBalancer<Settings>): Exposure;
  /** How to get a private load balancer, as a sentence. */
  privateRemedy(lb: LoadBalancer<Settings>): string;
  listeners(lb: LoadBalancer<Settings>): readonly Listener[];
  /** The client ranges that are enforced. None means open to all. */
  sourceRanges(lb: LoadBalancer<Settings>): readonly string[];
  /** The nodes that get traffic; undefined when Nodes are unknown. */
  targets(lb: LoadBalancer<Settings>): readonly NodeSet[] | 'pods' | undefined;
  usage?(lb: LoadBalancer<Settings>): readonly Usage[];
  claims?(lb: LoadBalancer<Settings>): readonly Claim[];
  /**
   * Called for each key of this provider on the Service. It names a key that the controller skips here, whose value
   * is then not judged; or it gives better words for one that the catalog already shows to be unread.
   */
  ignores?(annotation: Annotation, lb: LoadBalancer<Settings>): Ignored | undefined;
}

/** Rewrites a Service for another controller of the same provider. */
export interface Migration {
  readonly from: string;
  readonly to: string;
  translate(lb: LoadBalancer, name: string): Migrated;
}

export interface Migrated {
  readonly service: KubeObject;
  /** Settings with no equivalent, each as a sentence. */
  readonly lost: readonly string[];
  readonly steps: readonly string[];
}
