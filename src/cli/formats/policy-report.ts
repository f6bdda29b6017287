import { POLICY_REPORTS, REPORT_NAME, reportOf, resultOf, type Result } from '../../cluster/reports/format.js';
import { toYaml } from '../../yaml/write.js';
import type { Results } from '../results.js';

/** One PolicyReport for each namespace with a finding, and a ClusterPolicyReport for the rest or for a clean run. */
export function policyReport({ findings, waived }: Results): string {
  const byNamespace = new Map<string | undefined, Result[]>();
  for (const { resource, finding } of [...findings, ...waived]) {
    const results = byNamespace.get(resource.namespace) ?? [];
    results.push(resultOf(resource, finding));
    byNamespace.set(resource.namespace, results);
  }
  if (byNamespace.size === 0) byNamespace.set(undefined, []);
  return [...byNamespace]
    .map(([namespace, results]) => toYaml(reportOf(POLICY_REPORTS, { name: REPORT_NAME, namespace }, results)))
    .join('---\n');
}
