import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from '../config/usage-error.js';
import { messageOf, printable, printableLines } from '../model/text.js';
import { defineCheck } from './commands/check.js';
import { defineExplain } from './commands/explain.js';
import { defineFix } from './commands/fix.js';
import { defineMigrate } from './commands/migrate.js';
import type { Invocation } from './commands/options.js';
import { defineScan } from './commands/scan.js';
import { defineServe } from './commands/serve.js';
import type { Terminal } from './terminal.js';

const COMMANDS = [defineCheck, defineExplain, defineFix, defineMigrate, defineScan, defineServe];

/** Runs a command line, and gives its exit code. All commands but `check` load their code only when they run. */
export async function run(argv: readonly string[], terminal: Terminal): Promise<number> {
  const invocation: Invocation = { terminal, exitCode: 0 };
  const program = new Command(manifest.name)
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(printableLines(text)),
    })
    .exitOverride();
  for (const define of COMMANDS) define(program, invocation);

  try {
    await program.parseAsync(argv, { from: 'user' });
    return invocation.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const known = error instanceof UsageError;
    terminal.stderr.write(
      `${known ? printableLines(error.message) : `internal error: ${printable(messageOf(error))}`}\n`,
    );
    return 2;
  }
}
