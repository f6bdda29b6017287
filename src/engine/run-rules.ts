import type { Config } from '../model/config.js';
import { isError, type Finding, type Problem, type Rule, type RuleInfo } from '../model/finding.js';
import { UNKNOWABLE } from '../model/placeholder.js';

export const ruleFailed: RuleInfo = {
  id: 'ccm-guard/rule-failed',
  summary: 'A rule could not be evaluated. This is a bug in ccm-guard, and never denies.',
  source: 'ccm-guard src/engine/run-rules.ts createRunner',
};

/** The error's own text is left out, since it may quote a credential. */
export const failureOf = (what: string, error: unknown): Finding => ({
  rule: ruleFailed.id,
  severity: 'warning',
  path: [],
  cause: what,
  message: `${what} could not be evaluated (${error instanceof Error ? error.name : 'error'}), so it was skipped.`,
  remedy: 'Report this as a bug in ccm-guard, with the manifest less any credentials.',
  sensitive: true,
});

/** For one rule on one subject. Errors have as much room again, so that warnings cannot crowd them out. */
const MOST_FINDINGS = 500;

export type Runner = <Subject>(rules: readonly Rule<Subject>[], subject: Subject) => Finding[];

export function createRunner(
  { rules: settings = {} }: Config,
  onFailure?: (rule: string, error: unknown) => void,
): Runner {
  const switched = new Map(Object.entries(settings));
  return (rules, subject) => {
    const findings: Finding[] = [];
    let id = '';
    let first = 0;
    const report = (problem: Problem): void => {
      if (findings.length - first < MOST_FINDINGS * (isError(problem) ? 2 : 1)) findings.push({ rule: id, ...problem });
    };
    for (const rule of rules) {
      id = rule.id;
      first = findings.length;
      if (!((switched.size > 0 ? switched.get(id) : undefined) ?? !rule.optIn)) continue;
      try {
        rule.check(subject, report);
      } catch (error) {
        if (error === UNKNOWABLE) continue;
        onFailure?.(id, error);
        findings.push(failureOf(id, error));
      }
    }
    return findings;
  };
}
