import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from '../config/usage-error.js';
import type { ServeOptions } from '../webhook/serve.js';
import type { CheckOptions } from './check.js';
import type { Terminal } from './terminal.js';

/** Runs a command line, and gives its exit code. Each command's code is loaded only when it runs. */
export async function run(argv: readonly string[], terminal: Terminal): Promise<number> {
  let exitCode = 0;
  const program = new Command('ccm-guard').version(manifest.version).exitOverride();

  program
    .command('check')
    .argument('<path...>')
    .option('--config <file>')
    .option('--provider <name>')
    .option('--kubernetes-version <version>')
    .option('--nodes <file>')
    .option('--previous <path>')
    .option('--output <format>')
    .action(async (paths: string[], options: CheckOptions) => {
      exitCode = await (await import('./check.js')).check(paths, options, terminal);
    });

  program
    .command('serve')
    .description('Run the admission webhook.')
    .option('--config <file>', 'the config file')
    .option('--host <host>', 'the address to listen on (default: 127.0.0.1; in a pod, all addresses)')
    .option('--port <number>', 'the TLS port; 0 picks a free one', '8443')
    .option('--tls-cert <file>', 'the serving certificate (default: one of our own)')
    .option('--tls-key <file>', 'its private key')
    .option('--kubeconfig <file>', 'the cluster to follow')
    .option('--namespace <name>', 'our own namespace')
    .action(async (options: ServeOptions) => {
      await (await import('../webhook/serve.js')).serve(options);
    });

  try {
    await program.parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!(error instanceof UsageError)) throw error;
    terminal.stderr.write(`${error.message}\n`);
    return 2;
  }
}
