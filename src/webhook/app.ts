import type { Server, ServerOptions } from 'node:https';
import fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import type { Engine } from '../engine/engine.js';
import type { ClusterFacts } from '../model/facts.js';
import { fieldOf } from '../model/finding.js';
import { resourceOf } from '../model/object.js';
import { mutate, validate, type Decision } from './admit.js';
import { createBatcher } from './batches.js';
import { BODY_LIMIT, limitInFlight, MOST_CONNECTIONS } from './in-flight.js';
import { parseReview, type AdmissionRequest } from './review.js';

export type Endpoint = 'validate' | 'mutate';

/** What the routes need from the rest of the server. Each is asked anew for every request. */
export interface Backend {
  engine(): Engine;
  facts(): ClusterFacts;
  /** Why we are not ready, if we are not. */
  unready(): string | undefined;
  observe?(endpoint: Endpoint, decision: Decision, seconds: number): void;
}

interface Judged extends Pick<AdmissionRequest, 'operation' | 'dryRun'> {
  readonly decision: Decision;
}

/** Longer than Go's 90 seconds, so that the API server closes an idle connection first and never races us. */
const KEEP_ALIVE_MS = 120_000;

/** The longest that an API server waits for a webhook. */
const REQUEST_TIMEOUT_MS = 30_000;

/** Every other review waits while one is judged. */
const SLOW_SECONDS = 0.25;

const MOST_LOGGED = 20;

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

  function judge(endpoint: Endpoint, body: string): Judged {
    const started = performance.now();
    const review = parseReview(body);
    const decision = ENDPOINTS[endpoint](backend.engine(), backend.facts(), review);
    const { uid, operation, dryRun } = review;
    const seconds = (performance.now() - started) / 1000;
    if (seconds > SLOW_SECONDS) log.warn({ uid, resource: resourceOf(review.object ?? {}), seconds }, 'slow review');
    return { decision, operation, dryRun };
  }

  const inBatch = createBatcher();
  for (const endpoint of ['validate', 'mutate'] as const) {
    app.post<{ Body: string | undefined }>(`/${endpoint}`, async ({ body = '' }) => {
      const received = performance.now();
      const { decision, operation, dryRun } = await inBatch(() => judge(endpoint, body));
      const { response, resource } = decision;
      backend.observe?.(endpoint, decision, (performance.now() - received) / 1000);
      if (resource) {
        const findings = decision.findings
          .slice(0, MOST_LOGGED)
          .map(({ rule, severity, path }) => ({ rule, severity, field: fieldOf(path) }));
        log.info({ uid: response.uid, resource, operation, dryRun, allowed: response.allowed, findings }, endpoint);
      }
      return { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response };
    });
  }

  app.get('/healthz', () => 'ok');
  app.get('/readyz', (_request, reply) => {
    const reason = backend.unready();
    return reply.code(reason === undefined ? 200 : 503).send(reason ?? 'ok');
  });
  return app;
}
