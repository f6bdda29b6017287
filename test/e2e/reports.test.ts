import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { nodes, service, workload } from '../support/objects.js';
import { create, leaderOf, logged, metric, startMember } from './support/cluster.js';
import { startControlPlane } from './support/control-plane.js';
import { eventually } from './support/processes.js';
import { crd, installReportApi, OPEN, POLICY, QUIET_MS, reportPath } from './support/report-apis.js';

const CONFIG = { controllers: ['aws-ccm'], quotas: { nlbTargetsPerZone: 5 } };
const SERVICES = '/api/v1/namespaces/shop/services';

const cluster = await startControlPlane();
const started = [];
t.teardown(() => Promise.all([...started, cluster].map((it) => it.stop())));

async function replica() {
  started.push(await startMember(cluster, CONFIG, ['--report-secret', 'kube-system/cloud-config']));
  return started.at(-1);
}

const report = async (...where) => (await cluster.api('GET', reportPath(...where))).body;
const resultOn = async (name, ...where) =>
  (await report(...where)).results?.find(({ resources }) => resources[0].name === name);
const exposed = (name, more) => service({ name, annotations: { scheme: 'internal', ...more } }, 'aws-ccm');

/** The API server makes Events of its own on a few new Services. */
async function eventsOn(name) {
  const { body } = await cluster.api(
    'GET',
    `/api/v1/events?fieldSelector=source=ccm-guard,involvedObject.name=${name}`,
  );
  return body.items;
}

/** Every write to a report that the API server has seen, even one that changed nothing. */
async function reportWrites() {
  const lines = (await cluster.api('GET', '/metrics')).body.split('\n');
  const writes = lines.filter((line) => /^apiserver_request_total.*reports",.*verb="(?!GET|LIST|WATCH)/.test(line));
  return writes.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

let leader = await replica();

t.test('with neither report API it says so, and still makes Events', async (t) => {
  await create(cluster, exposed('web'));
  const event = await eventually('an Event', async () => (await eventsOn('web'))[0]);
  t.match(event, { type: 'Warning', reason: 'PolicyViolation', message: /scheme.*\[aws\/ignored-annotation\]$/ });
  t.equal(logged(leader, 'serves neither openreports.io nor wgpolicyk8s.io').length, 1);
  t.equal(await metric(leader, 'report_api{api="none"}'), 1);
  t.equal(await metric(leader, 'report_findings{rule="aws/ignored-annotation",result="fail"}'), 1);
});

t.test('it takes up wgpolicyk8s.io once that is served', async (t) => {
  await installReportApi(cluster, POLICY);
  const result = await eventually('a report', () => resultOn('web', 'shop', POLICY));
  const { uid } = (await cluster.api('GET', `${SERVICES}/web`)).body.metadata;
  t.has(result, { policy: 'aws/ignored-annotation', result: 'fail', resources: [{ kind: 'Service', uid }] });
});

t.test('a fault admitted while no replica ran is reported within 10 seconds of our return', async (t) => {
  const before = await resultOn('web', 'shop', POLICY);
  await leader.stop();
  await create(cluster, exposed('sneaked'));
  await installReportApi(cluster, OPEN);
  leader = await replica();
  await eventually('the report', () => resultOn('sneaked'), 10);
  t.strictSame(await resultOn('web'), before, 'an old finding keeps its time, in the preferred API');
  await eventually('the other report to go', async () => (await report('shop', POLICY)).code === 404);
});

t.test('waivers are skipped, and workloads, ConfigMaps and a named Secret are covered', async (t) => {
  const carrier = (kind, field) => ({
    apiVersion: 'v1',
    kind,
    metadata: { name: 'cloud-config', namespace: 'kube-system' },
    [field]: { 'cloud.conf': '[Global]\nZone = "hunter2\n' },
  });
  await create(
    cluster,
    exposed('waived', { 'ccm-guard.dev/waive': 'aws/ignored-annotation: it is meant to be public' }),
    workload('registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.0', ['--cloud-provider=external']),
    carrier('ConfigMap', 'data'),
    carrier('Secret', 'stringData'),
  );
  const waived = await eventually('the waiver', () => resultOn('waived'));
  t.has(waived, { result: 'skip', properties: { waiver: 'it is meant to be public' } });

  // A Secret is read only each minute, and by each new leader.
  const second = await replica();
  await leader.stop('SIGTERM');
  leader = await leaderOf([second]);
  const kinds = async () => new Set((await report('kube-system')).results.map(({ resources }) => resources[0].kind));
  await eventually('the Secret', async () => (await kinds()).has('Secret'));
  t.strictSame(await kinds(), new Set(['Deployment', 'ConfigMap', 'Secret']));
  t.notMatch(JSON.stringify([await report('kube-system'), await eventsOn('cloud-config'), leader.stdout]), 'hunter2');
});

t.test('a cluster that grows into a quota is reported before AWS refuses', async (t) => {
  const fleet = nodes([{ count: 6, zone: 'us-east-1a' }]);
  await create(cluster, ...fleet.slice(0, 2), service({ name: 'wide', annotations: { type: 'nlb' } }, 'aws-ccm'));
  const outcome = (result) => eventually(result, async () => (await resultOn('wide'))?.result === result);
  await create(cluster, ...fleet.slice(2, 4));
  await outcome('warn');
  await create(cluster, ...fleet.slice(4));
  await outcome('fail');
  t.match(await resultOn('wide'), { policy: 'aws/target-quota', message: '6 nodes in us-east-1a' });
});

t.test('both Services that claim one address are reported, until one of them goes', async (t) => {
  const holder = (name) =>
    service({ name, annotations: { type: 'nlb', 'eip-allocations': 'eipalloc-0123456789abcdef0' } }, 'aws-ccm');
  const clashes = async () => (await report()).results.filter(({ policy }) => policy === 'aws/already-claimed');
  await create(cluster, holder('first'), holder('second'));
  await eventually('both clashes', async () => (await clashes()).length === 2);
  t.match(await clashes(), [{ message: 'shop/second' }, { message: 'shop/first' }]);
  await cluster.api('DELETE', `${SERVICES}/second`);
  await eventually('no clash', async () => (await clashes()).length === 0);
  await cluster.api('DELETE', `${SERVICES}/first`);
  await eventually('its results to go', async () => !(await resultOn('first')));
});

t.test("a Node's findings go in the cluster-scoped report", async (t) => {
  await create(cluster, {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: 'odd' },
    spec: { providerID: 'aws:///us-east-1b/odd' },
  });
  t.has(await eventually('the report', () => resultOn('odd', '')), { policy: 'node/provider-id', result: 'warn' });
  t.equal((await eventually('an Event', async () => (await eventsOn('odd'))[0])).metadata.namespace, 'default');
});

t.test('an idle cluster sees no write, even across a change of leader, and no Event is made twice', async (t) => {
  await sleep(QUIET_MS);
  const second = await replica();
  const before = await reportWrites();
  t.ok(before > 0);
  await leader.stop('SIGTERM');
  leader = await leaderOf([second]);
  await eventually('the audit', () => metric(leader, 'report_findings{rule="aws/target-quota",result="fail"}'));
  await cluster.api('PATCH', `${SERVICES}/web`, { metadata: { labels: { team: 'shop' } } });
  await sleep(QUIET_MS);
  t.equal(await reportWrites(), before);
  const counts = await Promise.all(
    ['web', 'sneaked', 'waived', 'wide'].map(async (name) => (await eventsOn(name)).length),
  );
  t.strictSame(counts, [1, 1, 0, 2]);
});

t.test('a result goes with its fault or its subject, and a fault that returns is new', async (t) => {
  await cluster.api('DELETE', reportPath());
  await eventually('a deleted report to be back', () => resultOn('web'));
  await cluster.api('PATCH', `${SERVICES}/web`, { metadata: { annotations: null } });
  for (const name of ['sneaked', 'waived', 'wide']) await cluster.api('DELETE', `${SERVICES}/${name}`);
  await eventually('the report to go', async () => (await report()).code === 404);
  await cluster.api('PATCH', `${SERVICES}/web`, { metadata: exposed('web').metadata });
  await eventually('a second Event', async () => (await eventsOn('web')).length === 2);
  t.equal((await eventually('the report', () => resultOn('web'))).result, 'fail');
});

t.test('a carrier is audited once its CRD is installed', async (t) => {
  const group = 'bootstrap.cluster.x-k8s.io';
  await create(cluster, crd(group, 'v1beta1', 'KubeadmConfig', 'Namespaced'));
  const carrier = {
    apiVersion: `${group}/v1beta1`,
    kind: 'KubeadmConfig',
    metadata: { name: 'workers', namespace: 'shop' },
    spec: { joinConfiguration: { nodeRegistration: { kubeletExtraArgs: { 'cloud-provider': 'aws' } } } },
  };
  await eventually('the CRD', () => create(cluster, carrier).then(() => true));
  t.match(await eventually('the report', () => resultOn('workers')), {
    policy: /^kubelet\//,
    message: 'cloud-provider',
  });
});

t.test('a reloaded policy sees fields of a Node that are not cached', async (t) => {
  await cluster.api('PATCH', '/api/v1/nodes/node-2', { spec: { unschedulable: true } });
  const schema = { properties: { spec: { properties: { unschedulable: { const: false } } } } };
  const policies = [
    { name: 'no-cordon', match: { kinds: ['Node'] }, schema, message: 'It is cordoned.', remedy: 'Uncordon it.' },
  ];
  writeFileSync(leader.configFile, JSON.stringify({ ...CONFIG, policies }));
  t.equal((await eventually('the report', () => resultOn('node-2', ''))).policy, 'policy/no-cordon');
  t.equal(await resultOn('node-1', ''), undefined);
});
