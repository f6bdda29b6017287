import { count, printable } from '../../model/text.js';
import type { Fault, Intake } from '../input/intake.js';

const MOST_NAMED = 3;

export const describeFault = ({ file, line, column, message }: Fault): string =>
  printable(`${file}${line === undefined ? '' : `:${line}:${column ?? 1}`}: ${message}`);

export const describeFaults = ({ faults }: Intake): string =>
  faults.map((fault) => `${describeFault(fault)}\n`).join('');

export function describeSkips({ skipped }: Intake): string[] {
  return [...skipped].map(([reason, paths]) => {
    const named = [...paths].slice(0, MOST_NAMED).map(printable).join(', ');
    const more = paths.size > MOST_NAMED ? ` and ${count(paths.size - MOST_NAMED, 'other')}` : '';
    return `Skipped (${reason}): ${named}${more}`;
  });
}
