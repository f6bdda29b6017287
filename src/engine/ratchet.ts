import { isError, type Finding } from '../model/finding.js';

/** List positions are left out, so that moving a faulty item does not make it new. */
export const identity = ({ rule, path, cause }: Finding): string =>
  JSON.stringify([rule, path.filter((segment) => typeof segment === 'string'), cause]);

/** Lowers each error that the stored object already had, and that has not grown, to a warning. */
export function ratchet(findings: readonly Finding[], stored: readonly Finding[]): Finding[] {
  const sizes = new Map(stored.filter(isError).map((finding) => [identity(finding), finding.size ?? 0]));
  return findings.map((finding) =>
    isError(finding) && (finding.size ?? 0) <= (sizes.get(identity(finding)) ?? -1)
      ? { ...finding, severity: 'warning', preexisting: true }
      : finding,
  );
}
