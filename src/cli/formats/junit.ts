import type { Severity } from '../../model/finding.js';
import { fails, type Result, type Results } from '../results.js';
import { plain } from '../style.js';
import { describeFault } from './faults.js';
import { escapeMarkup } from './markup.js';
import { describeResult, subjectOf, summarise } from './text.js';

const lines = (text: string): string => text.split('\n').map(escapeMarkup).join('\n');

const testCase = (className: string, name: string, body: string): string =>
  `    <testcase classname="${escapeMarkup(className)}" name="${escapeMarkup(name)}">${body}</testcase>\n`;

function bodyOf(result: Result, failOn: Severity): string {
  if (result.reason !== undefined) return `<skipped message="${escapeMarkup(result.reason)}"/>`;
  const details = lines(describeResult(result, plain));
  if (!fails(result, failOn)) return `<system-out>${details}</system-out>`;
  return `<failure type="${result.severity}" message="${escapeMarkup(result.message)}">${details}</failure>`;
}

/** One test case for each finding, and one for the run, so that a clean run is not an empty suite. */
export function junit(results: Results): string {
  const { findings, waived, intake, failOn } = results;
  const cases = [
    testCase('ccm-guard', 'summary', `<system-out>${lines(summarise(results).join('\n'))}</system-out>`),
    ...[...findings, ...waived].map((result) =>
      testCase(
        result.file ?? subjectOf(result),
        `${result.rule} ${subjectOf(result)} ${result.field}`,
        bodyOf(result, failOn),
      ),
    ),
    ...intake.faults.map((fault) =>
      testCase(fault.file, 'readable', `<error message="${escapeMarkup(describeFault(fault))}"/>`),
    ),
  ];
  const failures = findings.filter((result) => fails(result, failOn)).length;
  const counts = `name="ccm-guard" tests="${cases.length}" failures="${failures}" errors="${intake.faults.length}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite ${counts} skipped="${waived.length}">
${cases.join('')}  </testsuite>
</testsuites>
`;
}
