import { once, setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import { expiryOf, type KeyPair } from '../cluster/certificates/key-pair.js';
import { keepHeapSmall } from '../cluster/heap.js';
import { Member } from '../cluster/member.js';
import { ClusterState } from '../cluster/state.js';
import { createApp } from './app.js';
import { certificateSource } from './certificate.js';
import { liveConfig } from './live-config.js';
import { createLogs } from './log.js';
import { Metrics } from './metrics.js';
import type { ServeOptions } from './options.js';
import { Ports } from './ports.js';

async function memberOf(options: ServeOptions, state: ClusterState, log: Logger): Promise<Member | undefined> {
  if (options.kubeconfig === undefined && !options.inPod) return undefined;
  const { connectInPod, connectWith } = await import('../cluster/connect.js');
  const client = options.kubeconfig === undefined ? connectInPod() : connectWith(options.kubeconfig);
  keepHeapSmall();
  return new Member(client, state, options, log);
}

/** Runs the webhook until SIGTERM or SIGINT. What is wrong at start-up is thrown as a `UsageError`. */
export async function serve(options: ServeOptions): Promise<void> {
  const { log, reviewLog } = createLogs();
  const metrics = new Metrics();
  const config = await liveConfig(options.config, metrics, log);
  const state = new ClusterState(config.first);
  const member = await memberOf(options, state, log);
  const certificate = await certificateSource(options, member, log);
  let certified = false;

  // Leading and writing end with the signal. Facts are followed for as long as reviews are answered.
  const [running, answering] = [new AbortController(), new AbortController()];
  // Every call to the API server that is under way listens to one of these, or to a leader's term.
  setMaxListeners(0);

  function unready(): string | undefined {
    if (running.signal.aborted) return 'shutting down';
    if (!certified) return 'waiting for a certificate';
    return member && !state.synced ? 'waiting for the first sync' : undefined;
  }

  const backend = { engine: () => state.engine, facts: () => state.facts(), unready, observe: metrics.observe };
  const ports = new Ports(createApp(backend, reviewLog, certificate.first));

  function present(pair: KeyPair): void {
    ports.present(pair);
    certified = true;
    const expires = new Date(expiryOf(pair.cert));
    metrics.certificateExpiry.set(expires.getTime() / 1000);
    if (expires > new Date()) log.info({ expires }, 'serving a certificate');
    else log.error({ expires }, 'the certificate has expired, so no API server will call us');
  }

  try {
    const addresses = await ports.open(options, metrics.registry);
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => running.abort());
    log.info({ ...addresses, cluster: member?.client.server }, 'listening');
    if (!certificate.provisional) present(certificate.first);
    metrics.followProcess();
    if (member) metrics.followCluster(member);

    async function drain(): Promise<void> {
      await once(running.signal, 'abort');
      log.info({ seconds: options.drainMs / 1000 }, 'draining');
      await ports.drain(options.drainMs);
      answering.abort();
    }

    await Promise.all([
      drain(),
      config.follow((engine) => state.setEngine(engine), running.signal),
      certificate.follow?.(present, running.signal),
      member?.campaign(running.signal),
      member && state.run(member.client, log, answering.signal),
    ]);
  } finally {
    running.abort();
    answering.abort();
    await ports.close();
  }
}
