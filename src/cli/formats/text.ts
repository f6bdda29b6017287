import { qualifiedName, TEXT_FILE } from '../../model/object.js';
import { count, printable, quote } from '../../model/text.js';
import { tally, type Result, type Results } from '../results.js';
import type { Style } from '../style.js';
import { describeSkips } from './faults.js';

export function subjectOf({ resource }: Result): string {
  return resource.kind === TEXT_FILE ? '' : `${resource.kind} ${qualifiedName(resource)}`.trim();
}

const shown = (text: string): string => printable(text.replaceAll('\t', ' '));

function frame({ excerpt, line = 0, column = 1 }: Result, style: Style): string[] {
  if (excerpt === undefined || excerpt.trim() === '') return [];
  const indent = ' '.repeat(shown(excerpt.slice(0, column - 1)).length);
  const token = /^(?:"[^"]*"|[^\s:=]+)/.exec(excerpt.slice(column - 1))?.[0] ?? '^';
  return [
    `${style('dim', `  ${line} |`)} ${shown(excerpt)}`,
    `${style('dim', `  ${' '.repeat(String(line).length)} |`)} ${indent}${style('green', '^'.padEnd(shown(token).length, '~'))}`,
  ];
}

export function describeResult(result: Result, style: Style): string {
  const { file, line = 1, column = 1, severity, message, remedy, rule, reason, preexisting } = result;
  const place = file === undefined ? [] : [style('bold', printable(`${file}:${line}:${column}`))];
  const level =
    reason === undefined ? style(severity === 'error' ? 'red' : 'yellow', severity) : style('dim', 'waived');
  const head = [...place, level, printable(subjectOf(result)), printable(message)].filter(Boolean).join(': ');
  const advice = reason === undefined ? remedy : `Reason: ${quote(reason)}`;
  const note = preexisting ? ' The stored object has this fault too, so it is only a warning.' : '';
  return [`${head} ${style('dim', `[${rule}]`)}`, ...frame(result, style), `  ${printable(advice)}${note}`].join('\n');
}

export function summarise(results: Results): string[] {
  const { objects, intake, waived, findings } = results;
  const { errors, warnings } = tally(results);
  const counts = [count(errors, 'error'), count(warnings, 'warning')];
  if (waived.length > 0) counts.push(`${waived.length} waived`);
  if (intake.faults.length > 0) counts.push(`${intake.faults.length} unreadable`);
  const fixable = findings.filter((finding) => finding.fixable && finding.file !== undefined).length;
  return [
    `Checked ${count(objects, 'object')}${intake.files > 0 ? ` in ${count(intake.files, 'file')}` : ''}: ${counts.join(', ')}.`,
    ...(fixable > 0 ? [`ccm-guard fix can mend ${count(fixable, 'finding')}.`] : []),
    ...describeSkips(intake),
  ];
}

export function text(results: Results, style: Style): string {
  const blocks = [...results.findings, ...results.waived].map((result) => `${describeResult(result, style)}\n\n`);
  return `${blocks.join('')}${summarise(results).join('\n')}\n`;
}
