import type { Command } from 'commander';
import { FORMATS } from '../formats/index.js';
import type { ScanOptions } from '../scan/scan.js';
import { failOnOption, outputOption, withConfig, type Invocation } from './options.js';

export function defineScan(program: Command, invocation: Invocation): void {
  withConfig(program.command('scan'))
    .description('Audit a live cluster, read-only, and show what enforcement would deny.')
    .option('--kubeconfig <file>', 'default: KUBECONFIG, else ~/.kube/config')
    .option('--context <name>', 'a context of the kubeconfig')
    .addOption(outputOption(Object.keys(FORMATS)))
    .addOption(failOnOption())
    .action(async (options: ScanOptions) => {
      const { scan } = await import('../scan/scan.js');
      invocation.exitCode = await scan(options, invocation.terminal);
    });
}
