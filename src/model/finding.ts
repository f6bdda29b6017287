export type Path = readonly (string | number)[];

export type Severity = 'error' | 'warning';

/** What a problem does to the load balancer or component. */
export type Effect =
  | 'refused' // the controller fails to reconcile, or the component does not start
  | 'refused-by-cloud' // the controller passes it on, and the cloud's API refuses
  | 'ignored'
  | 'exposed'
  | 'replaced'
  | 'leaked'
  | 'deleted';

/** One change to a manifest: set the value at `path`, put it in quotes, rename its key, or remove it. */
export type Edit =
  | { readonly path: Path; readonly set: string }
  | { readonly path: Path; readonly quote: true }
  | { readonly path: Path; readonly rename: string }
  | { readonly path: Path; readonly remove: true };

export interface Problem {
  readonly severity: Severity;
  readonly path: Path;
  /** Offsets inside the string at `path`. */
  readonly span?: readonly [start: number, end: number] | undefined;
  /** Tells this fault from others of the same rule and path across an update. Never printed. */
  readonly cause: string;
  /** For a fault with a magnitude, such as a quota overrun: an update that grows it counts as new. */
  readonly size?: number | undefined;
  /** What is wrong, then what the controller will do about it. */
  readonly message: string;
  readonly remedy: string;
  readonly effect?: Effect | undefined;
  /** Edits that clear the problem without changing a live load balancer's owner or address. */
  readonly fix?: readonly Edit[] | undefined;
  /** The source text at this position may hold a credential, so it is never shown. */
  readonly sensitive?: boolean | undefined;
}

export interface Finding extends Problem {
  readonly rule: string;
  /** The stored object had this error already, so it was lowered to a warning. */
  readonly preexisting?: boolean;
}

export interface WaivedFinding extends Finding {
  readonly reason: string;
}

export type Report = (problem: Problem) => void;

export interface RuleInfo {
  readonly id: string;
  readonly summary: string;
  /** The upstream code behind the rule, as `owner/repo path/file.go Function`. */
  readonly source: string;
  /** Runs only when the config's `rules` names it. */
  readonly optIn?: boolean;
}

export interface Rule<Subject> extends RuleInfo {
  check(subject: Subject, report: Report): void;
}

export const isError = (problem: Pick<Problem, 'severity'>): boolean => problem.severity === 'error';

const PLAIN_SEGMENT = /^[A-Za-z_]\w*$/;

/** A path as Kubernetes prints it: `spec.ports[0].port`, `metadata.annotations[example.com/key]`. */
export function fieldOf(path: Path): string {
  let field = '';
  for (const segment of path) {
    if (typeof segment === 'string' && PLAIN_SEGMENT.test(segment)) field += field ? `.${segment}` : segment;
    else field += `[${segment}]`;
  }
  return field;
}
