import { existsSync } from 'node:fs';
import { UsageError } from '../../config/usage-error.js';
import { didYouMean, printable, quote } from '../../model/text.js';
import { engineFor } from '../config-file.js';
import { toJson } from '../formats/json.js';
import type { InputOptions } from '../review.js';
import { styleFor } from '../style.js';
import type { Terminal } from '../terminal.js';
import { lookUp, referenceNames } from './reference.js';
import { explainServices } from './services.js';
import { linesOf, table } from './table.js';

export interface ExplainOptions extends InputOptions {
  readonly output: 'text' | 'json';
}

export async function explain(
  subjects: readonly string[],
  options: ExplainOptions,
  terminal: Terminal,
): Promise<number> {
  const [name = ''] = subjects;
  if (subjects.length > 1 || name === '-' || existsSync(name)) return explainServices(subjects, options, terminal);
  const engine = await engineFor(options);
  const entries = lookUp(name, engine);
  if (entries.length === 0) {
    throw new UsageError(
      `${quote(name)} is not a file, an annotation or a rule.${didYouMean(name, referenceNames(engine))}`,
    );
  }
  const style = styleFor(terminal);
  terminal.stdout.write(
    options.output === 'json'
      ? toJson(
          entries.map(({ title, rows }) => ({
            title,
            ...Object.fromEntries(rows.map((row) => [row[0], linesOf(row)])),
          })),
        )
      : entries.map(({ title, rows }) => `${style('bold', printable(title))}\n${table(rows, style)}`).join('\n'),
  );
  return 0;
}
