import type { Server } from 'node:https';
import type { onRequestHookHandler } from 'fastify';

/** An API server takes 3 MiB, sends `<` as 6 bytes, and adds the stored object; 28 MB has been seen. */
export const BODY_LIMIT = 32 * 1024 * 1024;

/** Each connection may hold this much without asking. An ordinary review has 5 KB. */
const SMALL_BODY = 32 * 1024;
export const MOST_CONNECTIONS = 2048;

const MOST_IN_FLIGHT = 48 * 1024 * 1024;
const LONGEST_WAIT_MS = 2000;

class Busy extends Error {
  readonly statusCode = 429;
}

/**
 * Bounds the bodies that are being read. One that does not fit is left unread until it does, since a webhook that
 * fails open would let a refused object in unchecked.
 */
export function limitInFlight(): onRequestHookHandler<Server> {
  let free = MOST_IN_FLIGHT;
  const waiting = new Set<() => void>();
  return ({ headers }, reply, done) => {
    const size = headers['transfer-encoding'] ? BODY_LIMIT : Number(headers['content-length'] ?? 0);
    // fastify refuses a body past the limit without reading it.
    if (size <= SMALL_BODY || size > BODY_LIMIT) {
      done();
      return;
    }

    let held = 0;
    const timer = setTimeout(() => {
      waiting.delete(enter);
      void reply.headers({ 'retry-after': 1, connection: 'close' });
      done(new Busy('more than the limit of 48 MiB of reviews is in flight'));
    }, LONGEST_WAIT_MS);
    function enter(): void {
      if (size > free) return;
      free -= held = size;
      waiting.delete(enter);
      clearTimeout(timer);
      done();
    }
    reply.raw.once('close', () => {
      free += held;
      waiting.delete(enter);
      clearTimeout(timer);
      for (const next of waiting) next();
    });
    waiting.add(enter);
    enter();
  };
}
