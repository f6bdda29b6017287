import { fieldOf, isError, type Finding } from '../model/finding.js';

/** The findings of one possible outcome. */
export interface Opinion {
  /** Completes "That holds if …". */
  readonly condition: string;
  readonly findings: readonly Finding[];
}

const asCondition = (finding: Finding, condition: string): Finding => ({
  ...finding,
  severity: 'warning',
  message: `${finding.message} That holds if ${condition}; the config does not say what is installed.`,
  fix: undefined,
});

/**
 * When the owner is unknown, an error stands only if every outcome has one on the same field or of the same rule.
 * Any other error becomes a warning that names its condition, and a warning that only some outcomes have is dropped.
 */
export function consensus(opinions: readonly Opinion[]): Finding[] {
  const views = opinions.map(({ findings }) => ({
    errors: new Set(findings.filter(isError).flatMap(({ rule, path }) => [rule, fieldOf(path)])),
    fields: new Set(findings.map(({ path }) => fieldOf(path))),
  }));
  const isCertain = ({ rule, path }: Finding): boolean =>
    views.every(({ errors }) => errors.has(rule) || errors.has(fieldOf(path)));
  const isShared = (field: string): boolean =>
    views.every(({ errors, fields }) => fields.has(field) && !errors.has(field));

  const agreed: Finding[] = [];
  const told = new Set<string>();
  for (const { condition, findings } of opinions) {
    const fresh = findings.filter((finding) => {
      const field = fieldOf(finding.path);
      if (told.has(field)) return false;
      return isError(finding) ? !(told.has(finding.rule) && isCertain(finding)) : isShared(field);
    });
    for (const finding of fresh) {
      const conditional = isError(finding) && !isCertain(finding);
      told.add(fieldOf(finding.path));
      if (isError(finding) && !conditional) told.add(finding.rule);
      agreed.push(conditional ? asCondition(finding, condition) : finding);
    }
  }
  return agreed;
}
