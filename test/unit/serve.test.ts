import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Agent, get } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import t from 'tap';
import { selfSigned } from '../../src/cluster/x509.js';
import { ask, logged, metric } from '../e2e/support/cluster.js';
import { call } from '../e2e/support/control-plane.js';
import { startServer } from '../e2e/support/guard.js';
import { eventually } from '../e2e/support/processes.js';
import { cli, folderWith } from '../support/cli.js';

const CCM_ONLY = { controllers: ['aws-ccm'] };
const EXPOSED = { annotations: { scheme: 'internal' } };
const [first, second] = [await selfSigned(['127.0.0.1']), await selfSigned(['127.0.0.1'])];

async function serving(t, config, args) {
  const server = await startServer(config, args);
  t.teardown(() => server.stop());
  return server;
}

t.test('a fault at start-up is one line and exit code 2', async (t) => {
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  t.teardown(() => taken.close());
  const port = String(taken.address().port);
  const folder = folderWith({
    crt: first.cert,
    key: first.key,
    other: second.key,
    empty: '',
    broken: 'users:\n- user: {token: hunter2\n',
    contextless: { clusters: [] },
    moved: {
      clusters: [{ name: 'c', cluster: { server: `https://127.0.0.1:${port}`, 'certificate-authority': 'ca.crt' } }],
      contexts: [{ name: 'c', context: { cluster: 'c' } }],
      'current-context': 'c',
    },
  });
  const file = (name) => join(folder, name);
  const pair = (cert, key) => ['--tls-cert', file(cert), '--tls-key', file(key)];
  const faults = [
    [['--port', '84x3'], '--port: expected a number from 0 to 65535, not "84x3"'],
    [['--port', '65536'], '--port: expected a number'],
    [['--port', port], `cannot listen on 127.0.0.1:${port}: address already in use`],
    [['--metrics-port', port], `cannot listen on 127.0.0.1:${port}: address already in use`],
    [['--tls-cert', file('crt')], '--tls-cert and --tls-key go together'],
    [pair('missing', 'key'), 'missing: no such file or directory'],
    [pair('key', 'crt'), 'key: not a PEM certificate'],
    [pair('crt', 'empty'), 'empty: not an unencrypted PEM private key'],
    [pair('crt', 'other'), 'other: not the key of'],
    [['--kubeconfig', file('missing')], 'missing: no such file or directory'],
    [['--kubeconfig', file('empty')], 'empty: not a kubeconfig'],
    [['--kubeconfig', file('broken')], 'broken: unexpected end'],
    [['--kubeconfig', file('contextless')], 'contextless: current-context names no cluster'],
    [['--kubeconfig', file('moved')], 'ca.crt: no such file or directory'],
    [['--namespace', 'Ours'], '--namespace: expected a DNS label'],
    [['--certificate-lifetime', '90'], '--certificate-lifetime: expected a time from 30s'],
    [['--report-secret', 'cloud-config'], '--report-secret: expected namespace/name'],
  ];
  for (const [args, expected] of faults) {
    const { code, stderr } = await cli(['serve', '--port', '0', ...args]);
    t.has({ code, lines: stderr.split('\n').length - 1 }, { code: 2, lines: 1 });
    t.match(stderr, expected);
    t.notMatch(stderr, 'hunter2');
  }
});

t.test('metrics count reviews and findings, on both ports', async (t) => {
  const server = await serving(t, CCM_ONLY, ['--metrics-port', '0']);
  for (const short of [EXPOSED, EXPOSED, {}]) await ask(server, short);
  t.equal(await metric(server, 'reviews_total{endpoint="validate",outcome="denied"}'), 2);
  t.equal(await metric(server, 'findings_total{rule="aws/ignored-annotation",severity="error"}'), 2);
  t.equal(await metric(server, 'review_duration_seconds_count{endpoint="validate"}'), 3);
  const plain = logged(server, 'listening')[0].metrics;
  t.match(await (await fetch(`${plain}/metrics`)).text(), 'outcome="allowed"} 1');
  t.equal((await fetch(`${plain}/validate`, { method: 'POST' })).status, 404);
});

t.test('the config reloads, and a bad one keeps the last good one', async (t) => {
  const server = await serving(t, CCM_ONLY);
  writeFileSync(server.configFile, 'moed: warn');
  const { cause } = await eventually('the refusal', () => logged(server, 'config is refused')[0]);
  t.match(cause, 'Did you mean mode?');
  t.equal(await metric(server, 'config_valid'), 0);
  t.notOk((await ask(server, EXPOSED)).allowed);
  writeFileSync(server.configFile, JSON.stringify({ ...CCM_ONLY, mode: 'warn' }));
  await eventually('the reload', () => metric(server, 'config_valid'));
  t.has(await ask(server, EXPOSED), { allowed: true, warnings: { length: 1 } });
});

t.test('mounted certificates reload, but not as half of a pair', async (t) => {
  const folder = folderWith(first);
  const server = await serving(t, {}, ['--tls-cert', join(folder, 'cert'), '--tls-key', join(folder, 'key')]);
  const trusting = ({ cert }) => call(`${server.address}/healthz`, { ca: cert });
  const expiry = Date.parse(new X509Certificate(first.cert).validTo) / 1000;
  t.equal(await metric(server, 'certificate_expiry_timestamp_seconds'), expiry);
  writeFileSync(join(folder, 'cert'), second.cert);
  await eventually('the refusal', () => logged(server, 'key pair is refused').length);
  t.equal((await trusting(first)).code, 200);
  writeFileSync(join(folder, 'key'), second.key);
  await eventually('the new certificate', () => trusting(second));
  await t.rejects(trusting(first));
});

t.test('after SIGTERM it is unready, answers on, sheds its connections, and exits with 0', async (t) => {
  const server = await serving(t, CCM_ONLY, ['--drain-seconds', '4']);
  const exited = server.stop('SIGTERM');
  await eventually('unreadiness', async () => (await server.get('/readyz')).code === 503);
  const agent = new Agent({ keepAlive: true, rejectUnauthorized: false });
  const [response] = await once(get(`${server.address}/healthz`, { agent }), 'response');
  t.equal(response.resume().headers.connection, 'close');
  t.notOk((await ask(server, EXPOSED)).allowed);
  t.equal(await exited, 0);
});
