import type { Claims } from './claims.js';
import type { NodeIndex } from './nodes.js';

/** An installed controller: its id, its release, and any of its settings. */
export interface ControllerEntry {
  readonly id: string;
  readonly version?: string | undefined;
  readonly [setting: string]: unknown;
}

/** What is known of the cluster. A missing or stale fact is undefined, never empty, and never denies. */
export interface ClusterFacts {
  /** The API server's version. The config's wins. */
  readonly kubernetesVersion?: string | undefined;
  /** Controllers seen running. The list may be incomplete, and the config's wins. */
  readonly discovered?: readonly ControllerEntry[] | undefined;
  readonly nodes?: NodeIndex | undefined;
  /** What other Services claim. */
  readonly claims?: Claims | undefined;
  readonly namespaceLabels?: ReadonlyMap<string, Readonly<Record<string, string>>> | undefined;
  /** Milliseconds since the epoch, for rules about age. */
  readonly now?: number | undefined;
}
