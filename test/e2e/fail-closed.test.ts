import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { ROOT } from '../support/cli.js';
import { service } from '../support/objects.js';
import { create, logged } from './support/cluster.js';
import { NAMESPACE } from './support/control-plane.js';
import { eventually } from './support/processes.js';
import { answered, attempt, install, startCluster } from './support/release.js';

const VALUES = {
  config: {
    provider: 'aws',
    controllers: ['aws-ccm'],
    namespaceModes: { 'dev-*': 'audit', 'dev-shop': 'enforce' },
    exemptNamespaces: ['sandbox'],
  },
  webhook: { failurePolicy: 'Fail', timeoutSeconds: 30 },
  certificate: { lifetime: '30s' },
};

const exposed = (namespace) => service({ namespace, annotations: { scheme: 'internal' } }, 'aws-ccm');

const cluster = await startCluster();
t.teardown(() => cluster.stop());
for (const name of ['dev-web', 'dev-shop', 'sandbox']) {
  await create(cluster, { apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
}
const release = await install(cluster, VALUES);
t.teardown(() => release.killPods());

t.test('with no replica, only load balancers in enforced namespaces are refused', async (t) => {
  t.match((await answered(cluster, service(), 500)).message, 'failed calling webhook');
  const codes = {};
  for (const namespace of ['dev-shop', 'dev-web', 'sandbox', NAMESPACE]) {
    codes[namespace] = (await attempt(cluster, service({ namespace }))).code;
  }
  t.strictSame(codes, { 'dev-shop': 500, 'dev-web': 201, sandbox: 201, [NAMESPACE]: 201 });
  t.equal((await attempt(cluster, service({ spec: { type: 'ClusterIP' } }))).code, 201);
});

t.test('the pods agree with the chart on which namespaces are enforced', async (t) => {
  await release.startPods();
  await answered(cluster, exposed('dev-shop'), 422);
  t.equal((await attempt(cluster, exposed('dev-web'))).code, 201);
  t.match(await eventually('the audit log', () => release.pods().find(({ stdout }) => stdout.includes('dev-web'))), {
    stdout: 'aws/ignored-annotation',
  });
});

t.test('a CA rotation and a rolling restart, under steady load, lose no call', async (t) => {
  const answers = [];
  let loading = true;
  const load = Array.from({ length: 4 }, async () => {
    for (; loading; await sleep(50)) answers.push(await attempt(cluster, exposed('shop')));
  });
  const rotations = (pod) => logged(pod, 'serving a certificate').length - 1;

  t.strictSame(await release.restart(), [0, 0]);
  await eventually('both pods to change certificate', () => release.pods().every(rotations));
  // Only a new connection checks the new certificate.
  t.strictSame(await release.restart(), [0, 0]);
  loading = false;
  await Promise.all(load);

  t.comment(`${answers.length} calls`);
  t.ok(answers.length > 0);
  t.strictSame([...new Set(answers.filter(({ code }) => code !== 422).map(({ body }) => body.message))], []);
});

t.test('the off switch in the docs admits everything, and an upgrade undoes it', async (t) => {
  await release.killPods();
  await answered(cluster, exposed('shop'), 500);
  const page = readFileSync(join(ROOT, 'docs/install.md'), 'utf8');
  const [, command] = /^## The off switch$[^]*?^kubectl (.*)$/m.exec(page);
  t.match(await cluster.kubectl(command.split(' ')), { code: 0 });
  await answered(cluster, exposed('shop'), 201);
  await release.upgrade(VALUES);
  await answered(cluster, exposed('shop'), 500);
});

t.test('with a mounted certificate and no reports, the pods need no Secret and patch nothing', async (t) => {
  const stringData = { 'tls.crt': cluster.cert, 'tls.key': readFileSync(cluster.keyFile, 'utf8') };
  await create(cluster, {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'own', namespace: NAMESPACE },
    stringData,
  });
  const certificate = { source: 'secret', secretName: 'own', caBundle: cluster.cert };
  await release.upgrade({ ...VALUES, certificate, reports: { enabled: false } });
  const before = cluster.audited().length;
  await release.startPods(1);
  await answered(cluster, exposed('shop'), 422);
  const requests = cluster.audited().slice(before);
  t.ok(requests.length > 0);
  const unwanted = ({ verb, objectRef, responseStatus }) =>
    responseStatus?.code === 403 ||
    objectRef?.resource === 'secrets' ||
    (verb === 'patch' && objectRef.resource !== 'leases');
  t.strictSame(requests.filter(unwanted), []);
});
