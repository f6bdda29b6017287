import type { Command } from 'commander';
import type { FixOptions } from '../fix/fix.js';
import { withCluster, type Invocation } from './options.js';

export function defineFix(program: Command, invocation: Invocation): void {
  withCluster(program.command('fix'))
    .description('Apply the safe fixes in place, keeping comments and layout.')
    .argument('<path...>', 'files or folders; - reads standard input and writes standard output')
    .option('--dry-run', 'print a diff, and write nothing')
    .action(async (paths: string[], options: FixOptions) => {
      const { fix } = await import('../fix/fix.js');
      invocation.exitCode = await fix(paths, options, invocation.terminal);
    });
}
