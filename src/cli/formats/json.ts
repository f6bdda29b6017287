import { printableLines } from '../../model/text.js';
import { tally, type Result, type Results } from '../results.js';

/** JSON.stringify leaves C1 controls and direction marks as they are. */
export const toJson = (value: unknown): string => `${printableLines(JSON.stringify(value, undefined, 2))}\n`;

const withoutExcerpt = (result: Result): Result => ({ ...result, excerpt: undefined });

export function json(results: Results): string {
  const { findings, waived, objects, intake } = results;
  return toJson({
    findings: findings.map(withoutExcerpt),
    waived: waived.map(withoutExcerpt),
    unreadable: intake.faults,
    skipped: [...intake.skipped].flatMap(([reason, paths]) => [...paths].map((file) => ({ file, reason }))),
    summary: { objects, ...tally(results) },
  });
}
