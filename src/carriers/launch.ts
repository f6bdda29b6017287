import type { Flag } from '../grammar/flags.js';
import type { Problem } from '../model/finding.js';
import type { Located, Location } from '../model/located.js';
import type { Siblings } from '../model/object.js';
import type { Allowance } from './allowance.js';
import type { Unreadable } from './decode.js';
import type { Field } from './field.js';

export type Component = 'kubelet' | 'kube-apiserver' | 'kube-controller-manager';

export interface Taint {
  readonly key: string;
  readonly value: string;
  readonly effect: string;
  readonly at: Location;
}

/** A tool that reads a KubeletConfiguration before the kubelet does. */
export interface ConfigReader {
  readonly name: string;
  /** What it does with a key that it does not know, where that is worse than ignoring it. */
  readonly refusesUnknown?: 'always' | 'newer releases';
  readonly ignoresCase?: boolean;
  /** Keys whose string value is an expression of the tool's own. */
  readonly expressions?: readonly string[];
}

/** A KubeletConfiguration, or part of one. */
export interface KubeletConfig {
  readonly field: Field;
  /** A whole document, with its own `apiVersion` and `kind`. */
  readonly whole?: boolean;
  readonly reader?: ConfigReader;
}

/** How one component will be started, as far as one object says. This is all that the rules see of a carrier. */
export interface Launch {
  readonly component: Component;
  readonly flags: readonly Flag[];
  readonly operands?: readonly Located[];
  /** Flags that the tool passes before the user's. */
  readonly presets?: Readonly<Record<string, string>>;
  /** Later ones win. */
  readonly configs?: readonly KubeletConfig[];
  /** Taints that the tool has the kubelet register with. */
  readonly taints?: readonly Taint[];
  /** Where `--cloud-provider` belongs. Unset when the flags are only part of the command line. */
  readonly home?: Location | undefined;
  /** The object's own Kubernetes version. */
  readonly version?: string | undefined;
  /** The object describes another cluster, whose version and cloud need not be ours. */
  readonly remote?: boolean;
  /** A script on the machine may change these settings first. */
  readonly scripted?: boolean;
  /** On Windows the machine image's own script starts the kubelet, and it may not pass every flag. */
  readonly windows?: boolean;
}

/** What a carrier may ask about its surroundings, and where it puts what it finds. */
export interface Reading {
  /** The configured Kubernetes version. */
  readonly version: string | undefined;
  /** Whether the cluster is taken to run a cloud controller manager. */
  readonly onCloud: boolean;
  readonly siblings: Siblings | undefined;
  readonly allowance: Allowance;
  readonly launches: Launch[];
  readonly unreadable: Unreadable[];
  /** Settings that the tool itself refuses or drops, before any component sees them. */
  readonly toolProblems: Problem[];
}

export type Carrier = (object: Field, reading: Reading) => void;

export const EXTERNAL = { 'cloud-provider': 'external' } as const;

/** Jinja, Go templates, shell and systemd variables and specifiers: text that is filled in on the machine. */
export const isFilledInLater = (value: unknown): boolean =>
  typeof value === 'string' && /[$`]|\{[{%]|%[A-Za-z]|<[\w -]+>/.test(value);

/** `v1.33.4`, `stable-1.33` and `1.33.4-rke2r1` give `1.33`. */
export const releaseOf = (version: unknown): string | undefined =>
  typeof version === 'string' ? /^(?:stable-|latest-)?v?(1\.\d+)(?:$|[-.+])/.exec(version)?.[1] : undefined;
