import type { Command } from 'commander';
import { FORMATS, print, type Format } from '../formats/index.js';
import { exitCode, locate, type Result, type Results } from '../results.js';
import { Review, type InputOptions } from '../review.js';
import type { Terminal } from '../terminal.js';
import { failOnOption, outputOption, withCluster, type Invocation, type OutputOptions } from './options.js';

interface CheckOptions extends InputOptions, OutputOptions<Format> {
  readonly allowEmpty?: boolean;
}

const byPosition = (a: Result, b: Result): number => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);

async function check(paths: readonly string[], options: CheckOptions, terminal: Terminal): Promise<number> {
  const [review, sources] = await Review.open(paths, options, terminal);
  const findings: Result[] = [];
  const waived: Result[] = [];
  for (const source of sources) {
    for (const { manifest, verdict } of review.of(source)) {
      for (const result of verdict.findings.map((finding) => locate(finding, manifest)).sort(byPosition))
        findings.push(result);
      for (const finding of verdict.waived) waived.push(locate(finding, manifest));
    }
  }
  if (!options.allowEmpty) review.requireInput(paths);
  const { objects, intake, engine } = review;
  const results: Results = { findings, waived, objects, intake, rules: engine.rules, failOn: options.failOn };
  print(results, options.output, terminal);
  return exitCode(results);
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
