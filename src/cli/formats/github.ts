import { printable } from '../../model/text.js';
import type { Fault } from '../input/intake.js';
import type { Results } from '../results.js';
import { subjectOf, summarise } from './text.js';

const data = (text: string): string => printable(text).replaceAll('%', '%25');
const property = (text: string): string => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

function command(level: string, { file, line, column }: Partial<Fault>, title: string, message: string): string {
  const properties = Object.entries({ file, line, col: column, title }).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${property(String(value))}`],
  );
  return `::${level} ${properties.join(',')}::${data(message)}`;
}

/** GitHub Actions workflow commands, which show as annotations on a pull request. */
export function github(results: Results): string {
  const findings = results.findings.map((result) => {
    const message = [subjectOf(result), `${result.message} ${result.remedy}`].filter(Boolean).join(': ');
    return command(result.severity, result, `ccm-guard ${result.rule}`, message);
  });
  const faults = results.intake.faults.map((fault) => command('error', fault, 'ccm-guard', fault.message));
  return `${[...findings, ...faults, ...summarise(results)].join('\n')}\n`;
}
