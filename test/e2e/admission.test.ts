import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import t from 'tap';
import { service } from '../support/objects.js';
import { AWS, CCM_ONLY } from '../support/samples.js';
import { startControlPlane } from './support/control-plane.js';
import { registerWebhooks, startServer, webhookCalls } from './support/guard.js';

const cluster = await startControlPlane();
const aws = (name, annotations, more = {}) => service({ name, annotations, ...more }, 'aws-ccm');
const kubectl = (...args) => cluster.kubectl(['--namespace', 'shop', ...args]);
const exists = async (name) => (await cluster.api('GET', `/api/v1/namespaces/shop/services/${name}`)).code === 200;
const goLive = (name) =>
  cluster.api('PATCH', `/api/v1/namespaces/shop/services/${name}/status`, {
    status: { loadBalancer: { ingress: [{ hostname: 'a1-1.us-east-1.elb.amazonaws.com' }] } },
  });

// These were admitted before the webhook was there.
await cluster.apply(
  aws('legacy', { 'connection-idle-timeout': '1m' }, { finalizers: ['example.com/hold', 'example.com/other'] }),
);
await goLive('legacy');

const server = await startServer(CCM_ONLY, ['--tls-cert', cluster.certFile, '--tls-key', cluster.keyFile]);

// A relay keeps each TLS ClientHello, which lists the protocols that the API server offers.
const hellos = [];
const relay = createServer((socket) => {
  socket.once('data', (hello) => hellos.push(hello.toString('latin1')));
  const upstream = connect(server.port, '127.0.0.1');
  for (const end of [socket, upstream]) end.on('error', () => {}).unref();
  socket.pipe(upstream).pipe(socket);
}).listen(0, '127.0.0.1');
await once(relay, 'listening');
await registerWebhooks(cluster, relay.address().port, { webhook: { failurePolicy: 'Fail', timeoutSeconds: 30 } });
t.teardown(() => Promise.all([relay.close(), server.stop(), cluster.stop()]));

t.test('the API server calls over HTTP/1.1, as in production', async (t) => {
  t.ok(hellos.length > 0 && hellos.every((hello) => hello.includes('\x08http/1.1') && !hello.includes('\x02h2\x08')));
});

t.test('a denial lists every error, whichever way the Service is applied', async (t) => {
  for (const flags of [[], ['--dry-run=server'], ['--server-side']]) {
    const { code, stderr } = await cluster.apply(
      aws('bad', { scheme: 'internal', 'connection-idle-timeout': '1m' }),
      ...flags,
    );
    t.equal(code, 1);
    t.match(stderr, /^The Service "bad" is invalid: \n/);
    t.match(stderr, `* metadata.annotations[${AWS}scheme]: aws-load-balancer-scheme is ignored`);
    t.match(stderr, /\* metadata\.annotations\[\S+connection-idle-timeout\]: .*"1m".*\[ccm-guard aws\/invalid-value\]/);
  }
  t.notOk(await exists('bad'));
});

t.test('a warning is shown, and the Service is stored', async (t) => {
  const { code, stderr } = await cluster.apply(aws('warned', { type: 'nlb', 'connection-idle-timeout': '60' }));
  t.match(
    { code, stderr },
    { code: 0, stderr: /^Warning: shop\/warned: aws-load-balancer-connection-idle-timeout is ignored/ },
  );
  t.ok(await exists('warned'));
});

t.test('a clean Service is silent', async (t) => {
  t.same(await cluster.apply(aws('clean', { internal: 'true' }), '--server-side'), {
    code: 0,
    stdout: 'service/clean serverside-applied\n',
    stderr: '',
  });
  t.equal((await cluster.apply(aws('dry', { internal: 'true' }), '--dry-run=server')).code, 0);
  t.notOk(await exists('dry'));
});

t.test('a harmful update is denied, unless it is waived', async (t) => {
  await cluster.apply(aws('live', {}));
  await goLive('live');
  const { code, stderr } = await cluster.apply(aws('live', { internal: 'true' }));
  t.match({ code, stderr }, { code: 1, stderr: /^The Service "live" is invalid: .*public/ });
  const [, rule] = /\[ccm-guard (\S+)\]/.exec(stderr);
  const waived = await cluster.apply(
    aws('live', { internal: 'true', 'ccm-guard.dev/waive': `${rule}: we recreate it next` }),
  );
  t.match(waived, { code: 0, stderr: 'waived: "we recreate it next"' });
});

t.test('an old fault blocks neither an edit, nor a finalizer, nor deletion', async (t) => {
  const removeFinalizer = () =>
    kubectl('patch', 'service/legacy', '--type=json', '-p', '[{"op":"remove","path":"/metadata/finalizers/0"}]');
  t.match(await kubectl('label', 'service/legacy', 'team=shop'), { code: 0, stderr: /^$/ });
  t.match(await kubectl('annotate', 'service/legacy', 'note=hello'), {
    code: 0,
    stderr: 'the stored object has this fault too',
  });
  t.equal((await removeFinalizer()).code, 0);
  await kubectl('delete', 'service/legacy', '--wait=false');
  t.equal((await removeFinalizer()).code, 0);
  t.notOk(await exists('legacy'));
});

t.test('writes that do not concern us make no call; those that do, whatever their type, do', async (t) => {
  const callsFor = async (write) => {
    const before = await webhookCalls(cluster);
    await write();
    return (await webhookCalls(cluster)) - before;
  };
  const plain = (annotations, type) => aws('plain', annotations, { spec: { type } });
  t.equal(await callsFor(() => cluster.apply(plain(undefined, 'ClusterIP'))), 0);
  t.equal(await callsFor(() => kubectl('label', 'service/clean', 'a=b')), 0);
  t.equal(await callsFor(() => goLive('clean')), 0);
  t.equal(await callsFor(() => kubectl('create', 'configmap', 'app', '--from-literal=a=b')), 0);
  t.ok(await callsFor(() => cluster.apply(plain({ type: 'nlb-ip' }, 'ClusterIP'))));
  t.ok(await callsFor(() => kubectl('patch', 'service/warned', '-p', '{"spec":{"type":"ClusterIP"}}')));
});

t.test('the largest and oddest object that the API server sends is still judged', async (t) => {
  const object = aws(
    'huge',
    { 'example.com/x': '<'.repeat(250_000) },
    { spec: { loadBalancerIP: '<'.repeat(2_500_000) } },
  );
  const { code, body } = await cluster.api('POST', '/api/v1/namespaces/shop/services?dryRun=All', object);
  t.match({ code, message: body.message }, { code: 422, message: 'spec.loadBalancerIP' });
});
