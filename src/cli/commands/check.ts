import type { Command } from 'commander';
import { Collector } from '../collector.js';
import { FORMATS, type Format } from '../formats/index.js';
import { locate } from '../results.js';
import { Review, type InputOptions } from '../review.js';
import type { Terminal } from '../terminal.js';
import { failOnOption, outputOption, withCluster, type Invocation, type OutputOptions } from './options.js';

interface CheckOptions extends InputOptions, OutputOptions<Format> {
  readonly allowEmpty?: boolean;
}

async function check(paths: readonly string[], options: CheckOptions, terminal: Terminal): Promise<number> {
  const [review, sources] = await Review.open(paths, options, terminal);
  const collector = new Collector(options);
  for (const { manifest, verdict } of review.of(sources)) {
    collector.add(manifest.object, verdict, (finding) => locate(finding, manifest));
  }
  if (!options.allowEmpty) review.requireInput(paths);
  return collector.finish(review, terminal);
}

export function defineCheck(program: Command, invocation: Invocation): void {
  withCluster(program.command('check'))
    .description('Check manifests, kubelet settings and cloud-config files.')
    .argument('<path...>', 'files, folders, or - for standard input')
    .addOption(outputOption(Object.keys(FORMATS)))
    .addOption(failOnOption())
    .option('--allow-empty', 'succeed when the input holds nothing to check')
    .action(async (paths: string[], options: CheckOptions) => {
      invocation.exitCode = await check(paths, options, invocation.terminal);
    });
}
