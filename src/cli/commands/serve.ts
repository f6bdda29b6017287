import type { Command } from 'commander';
import type { ServeFlags } from '../../webhook/options.js';
import type { Invocation } from './options.js';

export function defineServe(program: Command, { terminal }: Invocation): void {
  program
    .command('serve')
    .description('Run the admission webhook. In a cluster it also keeps its certificate and the policy reports.')
    .option('--config <file>', 'the config file, reloaded when it changes')
    .option('--host <host>', 'the address to listen on (default: 127.0.0.1; in a pod, all addresses)')
    .option('--port <number>', 'the TLS port; 0 picks a free one', '8443')
    .option('--metrics-port <number>', 'also serve /metrics on this port, without TLS')
    .option('--tls-cert <file>', 'the serving certificate, reloaded when it changes (default: one of our own)')
    .option('--tls-key <file>', 'its private key')
    .option('--certificate-lifetime <time>', 'of each certificate that we issue in a cluster', '90d')
    .option('--kubeconfig <file>', "the cluster to serve (default: none; in a pod, the pod's)")
    .option('--namespace <name>', "of our Service, Secret and Lease (default: the pod's or context's, else ccm-guard)")
    .option('--no-reports', 'write no policy reports and no Events')
    .option('--report-secret <namespace/name...>', 'a cloud-config Secret for the reports to cover')
    .option('--drain-seconds <number>', 'how long to go on answering after SIGTERM (default: 0; in a pod, 5)')
    .action(async (flags: ServeFlags) => {
      const options = (await import('../../webhook/options.js')).optionsOf(flags, terminal.env);
      await (await import('../../webhook/serve.js')).serve(options);
    });
}
