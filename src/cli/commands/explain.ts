import type { Command } from 'commander';
import type { ExplainOptions } from '../explain/explain.js';
import { outputOption, withCluster, type Invocation } from './options.js';

export function defineExplain(program: Command, invocation: Invocation): void {
  withCluster(program.command('explain'))
    .description(
      'Show who takes each Service of a file and what it builds, or the reference for an annotation or a rule.',
    )
    .argument('<subject...>', 'files, folders or -; or one annotation key or rule id')
    .addOption(outputOption(['text', 'json']))
    .action(async (subjects: string[], options: ExplainOptions) => {
      const { explain } = await import('../explain/explain.js');
      invocation.exitCode = await explain(subjects, options, invocation.terminal);
    });
}
