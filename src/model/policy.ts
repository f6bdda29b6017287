import type { Severity } from './finding.js';

/** An operator's own rule: objects that match must satisfy a JSON Schema. */
export interface Policy {
  readonly name: string;
  readonly match: {
    readonly kinds: readonly string[];
    readonly namespaces?: readonly string[];
    readonly exceptNamespaces?: readonly string[];
    readonly labels?: Readonly<Record<string, string>>;
    readonly owners?: readonly string[];
    readonly exposure?: 'public' | 'private';
  };
  readonly schema: Readonly<Record<string, unknown>>;
  readonly message: string;
  readonly remedy?: string;
  readonly severity?: Severity;
}

export const POLICY_PREFIX = 'policy/';

/** A policy whose schema does not compile. */
export class BadPolicy extends Error {
  constructor(
    readonly policy: Policy,
    reason: string,
  ) {
    super(reason);
  }
}
