import { createHash } from 'node:crypto';
import { identity } from '../../engine/ratchet.js';
import { ruleFailed } from '../../engine/run-rules.js';
import { fieldOf, isError, type Finding, type WaivedFinding } from '../../model/finding.js';
import type { Resource } from '../../model/object.js';
import { clip, printable } from '../../model/text.js';

export interface ReportApi {
  readonly apiVersion: string;
  readonly kind: string;
  /** The kind that holds the results of objects with no namespace. */
  readonly clusterKind: string;
}

export const OPEN_REPORTS: ReportApi = {
  apiVersion: 'openreports.io/v1alpha1',
  kind: 'Report',
  clusterKind: 'ClusterReport',
};

export const POLICY_REPORTS: ReportApi = {
  apiVersion: 'wgpolicyk8s.io/v1alpha2',
  kind: 'PolicyReport',
  clusterKind: 'ClusterPolicyReport',
};

/** Most urgent first. `error` is the report API's word for a rule that could not be evaluated. */
export const OUTCOMES = ['fail', 'error', 'warn', 'skip'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Subject = Resource & { readonly uid?: string | undefined };

export interface Result {
  readonly source: 'ccm-guard';
  /** The rule id. */
  readonly policy: string;
  readonly result: Outcome;
  readonly severity: 'high' | 'medium';
  readonly message: string;
  readonly resources: readonly [Subject];
  /** `fingerprint` stays equal while the object keeps this fault with this outcome. */
  readonly properties: { readonly fingerprint: string; readonly field: string; readonly waiver?: string };
  /** When it was first seen. */
  readonly timestamp?: { readonly seconds: number; readonly nanos: number };
}

export const REPORT_NAME = 'ccm-guard';
export const MANAGED_BY = 'app.kubernetes.io/managed-by';

/** The longest message of an Event. */
const LONGEST_TEXT = 1024;

const fit = (text: string): string => clip(printable(text), LONGEST_TEXT).replace(/\p{Cs}/u, '');

function outcomeOf(finding: Finding | WaivedFinding): Outcome {
  if ('reason' in finding) return 'skip';
  if (finding.rule === ruleFailed.id) return 'error';
  return isError(finding) ? 'fail' : 'warn';
}

export function resultOf(subject: Subject, finding: Finding | WaivedFinding): Result {
  const result = outcomeOf(finding);
  // The cause of a sensitive finding may be a credential, which a hash would let a reader guess at.
  const fault = identity(finding.sensitive ? { ...finding, cause: finding.message } : finding);
  const hash = createHash('sha256').update(JSON.stringify([subject, result, fault]));
  return {
    source: 'ccm-guard',
    policy: finding.rule,
    result,
    severity: isError(finding) ? 'high' : 'medium',
    message: fit(`${finding.message} ${finding.remedy}`),
    resources: [subject],
    properties: {
      fingerprint: hash.digest('hex').slice(0, 20),
      field: fit(fieldOf(finding.path)),
      ...('reason' in finding && { waiver: fit(finding.reason) }),
    },
  };
}

/** A report of `results`, which are of one namespace or of none. */
export function reportOf(
  api: ReportApi,
  metadata: { readonly name: string; readonly namespace?: string | undefined; readonly annotations?: object },
  results: readonly Result[],
) {
  const summary = { pass: 0, fail: 0, warn: 0, error: 0, skip: 0 };
  for (const { result } of results) summary[result]++;
  return {
    apiVersion: api.apiVersion,
    kind: metadata.namespace ? api.kind : api.clusterKind,
    metadata: { ...metadata, labels: { [MANAGED_BY]: 'ccm-guard' } },
    summary,
    results,
  };
}
