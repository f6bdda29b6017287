import type { Server } from 'node:https';
import fastify, { type FastifyInstance, type RawServerBase } from 'fastify';
import type { Registry } from 'prom-client';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KeyPair } from '../cluster/certificates/key-pair.js';
import { reasonOf } from '../config/text-file.js';
import { UsageError } from '../config/usage-error.js';
import { printable } from '../model/text.js';
import type { ServeOptions } from './options.js';

/** How long requests that are under way get to finish. */
const CLOSE_MS = 5000;

async function listen<Raw extends RawServerBase>(
  app: FastifyInstance<Raw>,
  registry: Registry,
  host: string,
  port: number,
) {
  app.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));
  try {
    return await app.listen({ host, port });
  } catch (error) {
    throw new UsageError(printable(`cannot listen on ${host}:${port}: ${reasonOf(error)}`));
  }
}

/** The TLS port, and the plain one for metrics. */
export class Ports {
  readonly #plain = fastify({ forceCloseConnections: true });

  constructor(private readonly app: FastifyInstance<Server>) {}

  async open({ host, port, metricsPort }: ServeOptions, registry: Registry) {
    const address = await listen(this.app, registry, host, port);
    return {
      address,
      metrics: metricsPort === undefined ? undefined : await listen(this.#plain, registry, host, metricsPort),
    };
  }

  present(pair: KeyPair): void {
    this.app.server.setSecureContext(pair);
  }

  /** Goes on answering for `ms`, but ends each connection after its answer, so that API servers move to another replica. */
  async drain(ms: number): Promise<void> {
    this.app.server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
    await sleep(ms);
  }

  async close(): Promise<void> {
    const deadline = setTimeout(() => this.app.server.closeAllConnections(), CLOSE_MS);
    await Promise.all([this.app.close(), this.#plain.close()]);
    clearTimeout(deadline);
  }
}
