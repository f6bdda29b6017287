import jsonPatch from 'fast-json-patch';
import { pino } from 'pino';
import { createApp } from '../../src/webhook/app.js';
import { review } from './objects.js';

/** The webhook's routes with no socket. `backend.engine` and `backend.facts` may be replaced between calls. */
export function inProcessWebhook(engine, facts = {}) {
  const backend = { engine, facts, logs: [], decisions: [] };
  const app = createApp(
    {
      engine: () => backend.engine,
      facts: () => backend.facts,
      unready: () => undefined,
      observe: (_endpoint, decision) => backend.decisions.push(decision),
    },
    pino({}, { write: (line) => backend.logs.push(line) }),
  );
  const post = async (url, object, old) =>
    (await app.inject({ method: 'POST', url, payload: review(object, old) })).json().response;
  return {
    app,
    backend,
    validate: (object, old) => post('/validate', object, old),
    async mutate(object, old) {
      const { patch, warnings = [] } = await post('/mutate', object, old);
      const operations = patch ? JSON.parse(Buffer.from(patch, 'base64').toString()) : [];
      return { object: jsonPatch.applyPatch(object, operations, true, false).newDocument, warnings };
    },
  };
}
