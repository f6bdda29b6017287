import type { Results } from '../results.js';
import { styleFor, type Style } from '../style.js';
import type { Terminal } from '../terminal.js';
import { describeFaults } from './faults.js';
import { github } from './github.js';
import { json } from './json.js';
import { junit } from './junit.js';
import { sarif } from './sarif.js';
import { text } from './text.js';

export const FORMATS = { text, json, sarif, github, junit } satisfies Record<
  string,
  (results: Results, style: Style) => string
>;

export type Format = keyof typeof FORMATS;

/** Faults go to standard error too, so that they are seen when the output goes to a file. */
export function print(results: Results, format: Format, terminal: Terminal): void {
  terminal.stderr.write(describeFaults(results.intake));
  terminal.stdout.write(FORMATS[format](results, styleFor(terminal)));
}
