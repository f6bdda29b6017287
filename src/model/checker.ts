import type { Config } from './config.js';
import type { ClusterFacts } from './facts.js';
import type { Finding, Rule, RuleInfo } from './finding.js';
import type { KubeObject, Siblings } from './object.js';

export interface Context {
  readonly config: Config;
  readonly facts: ClusterFacts;
  /** From the config, else from the cluster. Undefined stands for the newest that we know. */
  readonly kubernetesVersion: string | undefined;
  /** The object comes from a file and has yet to pass admission. */
  readonly manifest: boolean;
  /** The path of that file, with forward slashes. */
  readonly file: string | undefined;
  /** The other documents of that file. */
  readonly siblings: Siblings | undefined;
  /** The stored object, on an update. */
  readonly old: KubeObject | undefined;
  /** Runs the rules that are switched on. One that throws gives a warning. */
  run<Subject>(rules: readonly Rule<Subject>[], subject: Subject): Finding[];
}

/** Finds the subjects of a family of rules in an object, and judges them. */
export interface Checker {
  readonly rules: readonly RuleInfo[];
  /** The kinds to be called for: `''` for a document with no kind, `*` for all, `TEXT_FILE` for other files. */
  readonly kinds: readonly string[];
  /** Whether a file of this path is read whole as a `TEXT_FILE`, and not parsed as YAML or JSON. */
  readsAsText?(file: string): boolean;
  /** Undefined when the object holds nothing of this checker's. */
  check(object: KubeObject, context: Context): Finding[] | undefined;
}
