import type { Command } from 'commander';
import type { ServeOptions } from '../../webhook/serve.js';

export function defineServe(program: Command): void {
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
      await (await import('../../webhook/serve.js')).serve(options);
    });
}
