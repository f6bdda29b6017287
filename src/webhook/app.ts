import type { Server, ServerOptions } from 'node:https';
import fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import type { Engine } from '../engine/engine.js';
import type { ClusterFacts } from '../model/facts.js';
import { fieldOf } from '../model/finding.js';
import { resourceOf } from '../model/object.js';
import { mutate, validate, type Decision } from './admit.js';
import { BODY_LIMIT, limitInFlight, MOST_CONNECTIONS } from './in-flight.js';
import { parseReview } from './review.js';

export type Endpoint = 'validate' | 'mutate';

/** What the routes need from the rest of the server. Each is asked anew for every request. */
export interface Backend {
  engine(): Engine;
  facts(): ClusterFacts;
  /** Why we are not ready, if we are not. */
  unready(): string | undefined;
  observe?(endpoint: Endpoint, decision: Decision, seconds: number): void;
}

/** Longer than Go's 90 seconds, so that the API server closes an idle connection first and never races us. */
const KEEP_ALIVE_MS = 120_000;

/** The longest that an API server waits for a webhook. */
const REQUEST_TIMEOUT_MS = 30_000;

/** Every other review waits while one is judged. */
const SLOW_SECONDS = 0.25;

const ENDPOINTS = { validate, mutate };

export function createApp(backend: Backend, log: Logger, https: ServerOptions | null = null): FastifyInstance<Server> {
  const app = fastify({
    https,
    bodyLimit: BODY_LIMIT,
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
  });
  app.server.maxConnections = MOST_CONNECTIONS;
  app.addHook('onRequest', limitInFlight());

  // fastify's own parser refuses a `__proto__` key, and a webhook that fails open would let that object in unchecked.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) => {
    done(null, body);
  });

  app.setErrorHandler((error: FastifyError, _request, reply) => {
    const code = error.statusCode ?? 500;
    const cause = error.code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? 'the body is past the limit of 32 MiB' : error.message;
    if (code >= 500) log.error({ err: error }, 'review failed');
    else log.warn({ code, cause }, 'request refused');
    return reply.code(code).send({ message: code >= 500 ? 'internal error' : cause });
  });

  for (const endpoint of ['validate', 'mutate'] as const) {
    app.post<{ Body: string | undefined }>(`/${endpoint}`, (request, reply) => {
      const started = performance.now();
      const review = parseReview(request.body ?? '');
      const decision = ENDPOINTS[endpoint](backend.engine(), backend.facts(), review);
      const { response, resource, findings } = decision;
      void reply.send({ apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response });
      const seconds = (performance.now() - started) / 1000;
      backend.observe?.(endpoint, decision, seconds);
      if (seconds > SLOW_SECONDS)
        log.warn({ uid: review.uid, resource: resourceOf(review.object ?? {}), seconds }, 'slow review');
      if (!resource) return;
      const found = findings.slice(0, 20).map(({ rule, severity, path }) => ({ rule, severity, field: fieldOf(path) }));
      log.info(
        {
          uid: review.uid,
          resource,
          operation: review.operation,
          dryRun: review.dryRun,
          allowed: response.allowed,
          findings: found,
        },
        endpoint,
      );
    });
  }

  app.get('/healthz', () => 'ok');
  app.get('/readyz', (_request, reply) => {
    const reason = backend.unready();
    return reply.code(reason === undefined ? 200 : 503).send(reason ?? 'ok');
  });
  return app;
}
