import { printableLines } from '../../model/text.js';
import { tally, type Result, type Results } from '../results.js';

/** JSON.stringify leaves C1 controls and direction marks as they are. */
export const toJson = (value: unknown): string => `${printableLines(JSON.stringify(value, undefined, 2))}\n`;

const published = (result: Result): object => ({ ...result, finding: undefined, excerpt: undefined });

export function json(results: Results): string {
  const { findings, waived, objects, intake } = results;
  return toJson({
    findings: findings.map(published),
    waived: waived.map(published),
    unreadable: intake.faults,
    skipped: [...intake.skipped].flatMap(([reason, paths]) => [...paths].map((file) => ({ file, reason }))),
    summary: { objects, ...tally(results) },
  });
}
