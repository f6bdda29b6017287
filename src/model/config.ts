import type { ControllerEntry } from './facts.js';
import type { Severity } from './finding.js';
import type { LabelSelector } from './label-selector.js';
import type { Policy } from './policy.js';

export const MODES = ['enforce', 'warn', 'audit'] as const;
export type Mode = (typeof MODES)[number];

/** `true` switches an opt-in rule on at its own severities, and `false` switches any rule off. */
export type RuleSetting = Severity | boolean;

export const DEFAULT_GRACE_SECONDS = 60;

/** The config file, once checked. `config/schema.ts` describes each key. */
export interface Config {
  readonly provider?: string;
  readonly kubernetesVersion?: string;
  readonly controllers?: readonly ControllerEntry[];
  readonly cloudConfigConsumers?: readonly string[];
  readonly mode?: Mode;
  readonly namespaceModes?: Readonly<Record<string, Mode>>;
  readonly exemptNamespaces?: readonly string[];
  readonly rules?: Readonly<Record<string, RuleSetting>>;
  readonly waivable?: readonly string[];
  readonly ratchet?: boolean;
  readonly publicNamespaces?: readonly string[];
  readonly quotas?: Readonly<Partial<Record<string, number>>>;
  readonly nodeGroups?: {
    readonly enabled?: boolean;
    readonly labelKeys?: readonly string[];
    readonly graceSeconds?: number;
  };
  readonly policies?: readonly Policy[];
  readonly mutations?: readonly string[];
  readonly defaultAnnotations?: readonly {
    readonly namespaceSelector?: LabelSelector;
    readonly annotations: Readonly<Record<string, string>>;
  }[];
}

/** Whether `name` is in a list whose items may end in `*`. */
export const listed = (patterns: readonly string[] | undefined, name: string): boolean =>
  patterns?.some((pattern) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name)) ??
  false;

/** The most specific pattern wins, whatever the order: Helm sorts the keys of a map. */
export function modeIn({ namespaceModes = {}, mode = 'enforce' }: Config, namespace: string): Mode {
  const rank = (pattern: string): number => (pattern.endsWith('*') ? pattern.length : Infinity);
  const matches = Object.entries(namespaceModes).filter(([pattern]) => listed([pattern], namespace));
  return matches.sort(([a], [b]) => rank(b) - rank(a))[0]?.[1] ?? mode;
}
