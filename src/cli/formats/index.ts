import type { Results } from '../results.js';
import { styleFor, type Style } from '../style.js';
import type { Terminal } from '../terminal.js';
import { describeFaults } from './faults.js';
import { json } from './json.js';
import { text } from './text.js';

type Formatter = (results: Results, style: Style) => string;

export const FORMATS = {
  text: () => text,
  json: () => json,
  sarif: async () => (await import('./sarif.js')).sarif,
  github: async () => (await import('./github.js')).github,
  junit: async () => (await import('./junit.js')).junit,
  policyreport: async () => (await import('./policy-report.js')).policyReport,
  html: async () => (await import('./html.js')).html,
} satisfies Record<string, () => Formatter | Promise<Formatter>>;

export type Format = keyof typeof FORMATS;

/** Faults go to standard error too, so that they are seen when the output goes to a file. */
export async function print(results: Results, format: Format, terminal: Terminal): Promise<void> {
  const formatter: Formatter = await FORMATS[format]();
  terminal.stderr.write(describeFaults(results.intake));
  terminal.stdout.write(formatter(results, styleFor(terminal)));
}
