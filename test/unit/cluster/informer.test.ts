import { once } from 'node:events';
import { Agent, createServer } from 'node:https';
import { KubeConfig } from '@kubernetes/client-node';
import { pino } from 'pino';
import t from 'tap';
import { Client } from '../../../src/cluster/client.js';
import { Informer } from '../../../src/cluster/informer.js';
import { listPages } from '../../../src/cluster/list.js';
import { NODES } from '../../../src/cluster/resources.js';
import { selfSigned } from '../../../src/cluster/x509.js';
import { eventually } from '../../e2e/support/processes.js';

const pair = await selfSigned(['127.0.0.1']);
const node = (name, note = '') => ({ metadata: { name, resourceVersion: '7' }, note });
const line = (type, object) => `${JSON.stringify({ type, object })}\n`;

/** Stands in for an API server, to give the answers that a real one cannot be made to give on demand. */
async function faultyServer(t, nodes) {
  const fake = { nodes, refusals: [], limits: [], watches: [], agent: new Agent() };
  const server = createServer(pair, (request, response) => {
    const query = new URL(request.url, 'https://fake').searchParams;
    const refusal = fake.refusals.shift();
    if (refusal) return response.writeHead(refusal, { 'retry-after': '0.01' }).end('refused');
    if (query.has('watch')) {
      response.flushHeaders();
      return fake.watches.push({ response, from: query.get('resourceVersion') });
    }
    const [start, limit] = ['continue', 'limit'].map((name) => Number(query.get(name)));
    fake.limits.push(limit);
    const metadata = { resourceVersion: '5', continue: start + limit < fake.nodes.length ? `${start + limit}` : '' };
    return response.end(JSON.stringify({ metadata, items: fake.nodes.slice(start, start + limit) }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close().closeAllConnections());
  const kubeconfig = new KubeConfig();
  const caData = Buffer.from(pair.cert).toString('base64');
  kubeconfig.loadFromClusterAndUser(
    { name: 'c', server: `https://127.0.0.1:${server.address().port}`, caData },
    { name: 'u' },
  );
  return Object.assign(fake, { client: new Client(kubeconfig, undefined, fake.agent) });
}

async function following(t, nodes, refusals = []) {
  const fake = Object.assign(await faultyServer(t, nodes), { refusals });
  const informer = new Informer(NODES, ({ note }) => (note === 'dull' ? undefined : note));
  const freshness = [];
  informer.freshness.subscribe(() => freshness.push(informer.fresh));
  const stop = new AbortController();
  const running = informer.run(fake.client, pino({ enabled: false }), stop.signal);
  t.teardown(() => (stop.abort(), running));
  const watch = (number) => eventually(`watch ${number}`, () => fake.watches[number - 1]);
  return { fake, informer, freshness, watch, cached: () => Object.fromEntries(informer.items) };
}

t.test('caches only what is kept, from events split anywhere', async (t) => {
  const { informer, watch, cached } = await following(t, [node('a', 'one'), node('b', 'dull'), node('c', 'three')]);
  const { response, from } = await watch(1);
  t.equal(from, '5');
  t.strictSame(cached(), { a: 'one', c: 'three' });
  const events = line('MODIFIED', node('a', 'dull')) + line('DELETED', node('c')) + line('ADDED', node('d', 'café'));
  for (const byte of Buffer.from(events)) await new Promise((sent) => response.write(Buffer.of(byte), sent));
  await eventually('the events', () => informer.items.has('d'));
  t.strictSame(cached(), { d: 'café' });
});

t.test('a watch that ends cleanly goes on from its bookmark, with no new list', async (t) => {
  const { fake, freshness, watch, cached } = await following(t, [node('a')]);
  (await watch(1)).response.end(line('BOOKMARK', { metadata: { resourceVersion: '42' } }));
  t.equal((await watch(2)).from, '42');
  t.strictSame([fake.limits.length, freshness, cached()], [1, [true], { a: '' }]);
});

const FAULTS = {
  'a 410 in the stream': (response) => response.end(line('ERROR', { code: 410, message: 'too old' })),
  'a 410 as the answer': (response, fake) => (fake.refusals.push(410), response.end()),
  'a lasting 429': (response, fake) => (fake.refusals.push(...Array(7).fill(429)), response.end()),
  'a broken connection': (response) => response.destroy(),
  'a garbled event': (response) => response.write('{"type":\n'),
  async silence(_response, { agent }) {
    const open = () => Object.values(agent.sockets).flat();
    await eventually('one connection', () => open().length === 1);
    if (open()[0].timeout > 0) open()[0].emit('timeout');
  },
};

for (const [name, inflict] of Object.entries(FAULTS)) {
  t.test(`after ${name} it is stale, and then lists what it missed`, async (t) => {
    const { fake, freshness, watch, cached } = await following(t, [node('gone'), node('kept')]);
    const { response } = await watch(1);
    fake.nodes = [node('kept', 'changed'), node('new')];
    await inflict(response, fake);
    await watch(2);
    t.strictSame(freshness, [true, false, true]);
    t.strictSame(cached(), { kept: 'changed', new: '' });
  });
}

t.test('a passing 429 is waited out', async (t) => {
  const { freshness, watch } = await following(t, [node('a')], [429, 429]);
  await watch(1);
  t.strictSame(freshness, [true]);
});

t.test('a forbidden type is settled but never fresh', async (t) => {
  const { informer } = await following(t, [], Array(100).fill(403));
  await eventually('the refusal', () => informer.settled);
  t.notOk(informer.fresh);
});

t.test('pages shrink when the objects grow, and lose nothing', async (t) => {
  const nodes = Array.from({ length: 60 }, (_, index) => node(`n${index}`, index < 10 ? '' : 'x'.repeat(5000)));
  const { client } = await faultyServer(t, nodes);
  const pages = [];
  for await (const { items } of listPages(client, NODES, {}, 4000)) pages.push(items);
  t.strictSame(
    pages.flat(),
    nodes.map((it) => ({ apiVersion: 'v1', kind: 'Node', ...it })),
  );
  t.ok(pages.every((page) => JSON.stringify(page).length < 16 * 4000));
});
