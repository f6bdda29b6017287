import {
  fieldOf,
  isError,
  type Effect,
  type Finding,
  type RuleInfo,
  type Severity,
  type WaivedFinding,
} from '../model/finding.js';
import { resourceOf, type KubeObject, type Resource } from '../model/object.js';
import type { Forecast } from './explain/forecast.js';
import type { Intake } from './input/intake.js';
import { offsetIn, type Manifest } from './input/manifests.js';

/** A finding as the outputs show it. */
export interface Result {
  readonly finding: Finding | WaivedFinding;
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly remedy: string;
  readonly field: string;
  readonly resource: Resource;
  readonly effect: Effect | undefined;
  readonly fixable: true | undefined;
  readonly preexisting: boolean | undefined;
  /** Of a waived finding. */
  readonly reason: string | undefined;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** The source line, unless it may hold a credential. */
  readonly excerpt?: string | undefined;
}

export interface Balancer {
  readonly resource: Resource;
  readonly forecasts: readonly Forecast[];
}

export interface Results {
  /** Gathered only for the output that shows them. */
  readonly balancers: readonly Balancer[];
  readonly findings: readonly Result[];
  readonly waived: readonly Result[];
  readonly objects: number;
  readonly intake: Intake;
  readonly rules: ReadonlyMap<string, RuleInfo>;
  /** The least severity that fails the run. */
  readonly failOn: Severity;
}

const LONGEST_EXCERPT = 240;
const CREDENTIAL = /secret|passw|token|credential/i;

export const resultOf = (finding: Finding | WaivedFinding, object: KubeObject): Result => ({
  finding,
  rule: finding.rule,
  severity: finding.severity,
  message: finding.message,
  remedy: finding.remedy,
  field: fieldOf(finding.path),
  resource: resourceOf(object),
  effect: finding.effect,
  fixable: finding.fix ? true : undefined,
  preexisting: finding.preexisting,
  reason: 'reason' in finding ? finding.reason : undefined,
});

export function locate(finding: Finding, manifest: Manifest): Result {
  const { source, object } = manifest;
  const offset = offsetIn(manifest, finding.path, finding.span?.[0]);
  const { line, column } = source.positionOf(offset);
  const lineStart = offset - column + 1;
  const [text = ''] = source.text.slice(lineStart, lineStart + LONGEST_EXCERPT + 1).split(/[\r\n]/, 1);
  const hidden =
    finding.sensitive === true || object.kind === 'Secret' || text.length > LONGEST_EXCERPT || CREDENTIAL.test(text);
  return Object.assign(resultOf(finding, object), {
    file: source.file,
    line,
    column,
    excerpt: hidden ? undefined : text,
  });
}

export function tally({ findings }: Results): { errors: number; warnings: number } {
  const errors = findings.filter(isError).length;
  return { errors, warnings: findings.length - errors };
}

export const fails = (result: Result, failOn: Severity): boolean => failOn === 'warning' || isError(result);

export function exitCode({ intake, findings, failOn }: Results): number {
  if (intake.faults.length > 0) return 2;
  return findings.some((result) => fails(result, failOn)) ? 1 : 0;
}
