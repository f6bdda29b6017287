import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, createServer, request } from 'node:https';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderWith } from '../../test/support/cli.js';

const status = (code) => ({ kind: 'Status', apiVersion: 'v1', status: 'Failure', code, message: `injected ${code}` });
const JSON_TYPE = { 'content-type': 'application/json' };

/** Each answers a request as an API server in that state would, or gives false to let it through. */
const REFUSALS = {
  429: (_query, response) =>
    response.writeHead(429, { ...JSON_TYPE, 'retry-after': '1' }).end(JSON.stringify(status(429))),
  410(query, response) {
    if (query.get('continue')) return response.writeHead(410, JSON_TYPE).end(JSON.stringify(status(410)));
    const event = `${JSON.stringify({ type: 'ERROR', object: status(410) })}\n`;
    return query.has('watch') && response.writeHead(200, JSON_TYPE).end(event);
  },
};

/** Stands in front of a control plane, to give the answers that a real one cannot be made to give on demand. */
export async function startFaultyProxy(cluster) {
  const agent = new Agent({ keepAlive: true, ca: cluster.cert });
  const watches = new Set();
  let refusal;
  let refused = 0;
  const server = createServer({ cert: cluster.cert, key: readFileSync(cluster.keyFile) }, (incoming, response) => {
    const url = new URL(incoming.url, cluster.server);
    if (refusal?.(url.searchParams, response)) return void refused++;
    const sent = request(url, { method: incoming.method, headers: incoming.headers, agent }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      if (!url.searchParams.has('watch')) return void pipeline(answer, response, () => {});
      const end = () => (answer.unpipe(response), response.end());
      watches.add(end);
      response.on('close', () => (watches.delete(end), sent.destroy()));
      answer.on('error', () => response.destroy()).pipe(response);
    });
    incoming.pipe(sent.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `https://127.0.0.1:${server.address().port}`;
  const kubeconfig = readFileSync(cluster.kubeconfig, 'utf8').replace(cluster.server, address);
  return {
    kubeconfig: join(folderWith({ kubeconfig }), 'kubeconfig'),
    /** Ends every watch, and answers with 429 or 410 for a time. Gives the number of those answers. */
    async refuse(code, seconds) {
      [refusal, refused] = [REFUSALS[code], 0];
      for (const end of watches) end();
      await sleep(1000 * seconds);
      refusal = undefined;
      return refused;
    },
    stop: () => (server.close().closeAllConnections(), agent.destroy()),
  };
}
