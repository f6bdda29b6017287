import { pino } from 'pino';
import { joinCluster } from '../cluster/member.js';
import { ClusterState } from '../cluster/state.js';
import { loadEngine } from '../config/load.js';
import { readBytes } from '../config/text-file.js';
import { UsageError } from '../config/usage-error.js';
import { createApp } from './app.js';

export interface ServeOptions {
  readonly config?: string;
  readonly host?: string;
  readonly port: string;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly kubeconfig?: string;
  readonly namespace?: string;
}

async function keyPair({ tlsCert, tlsKey }: ServeOptions): Promise<{ cert: string | Buffer; key: string | Buffer }> {
  if (tlsCert !== undefined && tlsKey !== undefined) return { cert: readBytes(tlsCert), key: readBytes(tlsKey) };
  if (tlsCert !== tlsKey) throw new UsageError('--tls-cert and --tls-key go together');
  return (await import('../cluster/x509.js')).selfSigned(['localhost', '127.0.0.1']);
}

export async function serve(options: ServeOptions): Promise<void> {
  const log = pino();
  const onFailure = (rule: string, error: unknown): void => {
    log.error({ rule, err: error }, 'rule failed');
  };
  const engine = await loadEngine(options, { onFailure });
  const state = new ClusterState(engine);
  const { kubeconfig, namespace = 'ccm-guard' } = options;
  const client = kubeconfig === undefined ? undefined : (await import('../cluster/connect.js')).connectWith(kubeconfig);
  const app = createApp(
    {
      engine: () => state.engine,
      facts: () => state.facts(),
      unready: () => (client && !state.synced ? 'waiting for the first sync' : undefined),
    },
    log,
    await keyPair(options),
  );
  const address = await app.listen({ host: options.host ?? '127.0.0.1', port: Number(options.port) });
  log.info({ address }, 'listening');
  if (client) await joinCluster(client, state, namespace, log, new AbortController().signal);
}
