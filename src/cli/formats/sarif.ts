import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Sarif from 'sarif';
import manifest from '../../../package.json' with { type: 'json' };
import type { Fault } from '../input/intake.js';
import type { Result, Results } from '../results.js';
import { toJson } from './json.js';
import { subjectOf } from './text.js';

/** Brackets make a link in a SARIF message, and braces a placeholder. */
const message = (text: string): Sarif.Message => ({ text: text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') });

function physicalLocation({ file, line, column }: Partial<Fault>): Sarif.PhysicalLocation | undefined {
  if (file === undefined) return undefined;
  const uri = isAbsolute(file) ? pathToFileURL(file).href : file.split('/').map(encodeURIComponent).join('/');
  return {
    artifactLocation: { uri },
    region: line === undefined ? undefined : { startLine: line, startColumn: column },
  };
}

function resultOf(result: Result, ruleIndex: number): Sarif.Result {
  const subject = subjectOf(result);
  const logicalLocations = subject ? [{ fullyQualifiedName: subject, kind: 'resource' }] : undefined;
  return {
    ruleId: result.rule,
    ruleIndex,
    level: result.severity,
    message: message(`${result.message} ${result.remedy}`),
    locations: [{ physicalLocation: physicalLocation(result), logicalLocations }],
    suppressions: result.reason === undefined ? undefined : [{ kind: 'inSource', justification: result.reason }],
  };
}

export function sarif({ findings, waived, intake, rules }: Results): string {
  const results = [...findings, ...waived];
  const ids = [...new Set(results.map(({ rule }) => rule))];
  const descriptors = ids.map((id) => ({
    id,
    shortDescription: { text: rules.get(id)?.summary ?? id },
    help: { text: `Source: ${rules.get(id)?.source ?? ''}` },
  }));
  const notifications = intake.faults.map((fault): Sarif.Notification => ({
    level: 'error',
    message: message(fault.message),
    locations: [{ physicalLocation: physicalLocation(fault) }],
  }));
  const log: Sarif.Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: manifest.name, version: manifest.version, rules: descriptors } },
        invocations: [{ executionSuccessful: notifications.length === 0, toolExecutionNotifications: notifications }],
        columnKind: 'utf16CodeUnits',
        results: results.map((result) => resultOf(result, ids.indexOf(result.rule))),
      },
    ],
  };
  return toJson(log);
}
