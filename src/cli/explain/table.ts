import { printable } from '../../model/text.js';
import type { Style } from '../style.js';

/** A label with its lines. One with no lines is left out. */
export type Row = readonly [label: string, ...lines: (string | undefined | false)[]];

export const linesOf = ([, ...lines]: Row): string[] => lines.filter((line) => typeof line === 'string');

export function table(rows: readonly Row[], style: Style): string {
  const filled = rows.filter((row) => linesOf(row).length > 0);
  const width = Math.max(...filled.map(([label]) => label.length)) + 2;
  return filled
    .flatMap((row) =>
      linesOf(row).map(
        (line, index) => `  ${style('dim', (index === 0 ? row[0] : '').padEnd(width))}${printable(line)}\n`,
      ),
    )
    .join('');
}
