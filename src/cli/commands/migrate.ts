import { Option, type Command } from 'commander';
import { providers } from '../../providers/index.js';
import type { MigrateOptions } from '../migrate.js';
import { withConfig, type Invocation } from './options.js';

export function defineMigrate(program: Command, invocation: Invocation): void {
  const targets = providers.flatMap(({ migrations = [] }) => migrations.map(({ to }) => to));
  withConfig(program.command('migrate'))
    .description('Write the equivalent Service for another controller, and print the cut-over steps.')
    .argument('<path>', 'a file, a folder, or - for standard input')
    .addOption(new Option('--to <controller>', 'the new owner').choices(targets).makeOptionMandatory())
    .option('--name <name>', 'the name of the new Service (default: the old one, with a suffix)')
    .action(async (path: string, options: MigrateOptions) => {
      const { migrate } = await import('../migrate.js');
      invocation.exitCode = await migrate(path, options, invocation.terminal);
    });
}
