import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { nodes, service, workload } from '../support/objects.js';
import { create } from './support/cluster.js';
import { call, NAMESPACE } from './support/control-plane.js';
import { renderChart, webhookCalls } from './support/guard.js';
import {
  GROUP_LABEL,
  listNodes,
  makeLive,
  manifest,
  selected,
  selectorOf,
  servicePath,
  settled,
  stored,
} from './support/node-groups.js';
import { eventually } from './support/processes.js';
import { ACCOUNT, answered, attempt, install, podOf, startCluster, tokenOf } from './support/release.js';
import { installReportApi, OPEN, POLICY, QUIET_MS, reportPath } from './support/report-apis.js';

const NO_SANDBOX = {
  name: 'no-sandbox',
  match: { kinds: ['Service', 'ServiceAccount'], labels: { tier: 'sandbox' } },
  schema: { not: {} },
  message: 'Nothing may be in the sandbox tier.',
};
const VALUES = {
  config: { provider: 'aws', controllers: ['aws-ccm'], policies: [NO_SANDBOX] },
  reports: { secrets: ['kube-system/cloud-config'] },
  webhook: { timeoutSeconds: 30, extraRules: [{ apiGroups: [''], resources: ['serviceaccounts'] }] },
};

const exposed = (name) => service({ name, annotations: { scheme: 'internal' } }, 'aws-ccm');
const core = (kind, name, namespace, more) => ({ apiVersion: 'v1', kind, metadata: { name, namespace }, ...more });
const brokenCloudConfig = { 'cloud.conf': '[Global]\nZone = "open\n' };
const fleet = nodes(
  ['edge', 'web', 'batch', 'edge', 'web'].map((group) => ({ zone: 'us-east-1a', labels: { [GROUP_LABEL]: group } })),
);

const cluster = await startCluster();
t.teardown(() => cluster.stop());
await installReportApi(cluster, POLICY);
await create(
  cluster,
  ...fleet.slice(0, 3),
  core('Secret', 'cloud-config', 'kube-system', { stringData: brokenCloudConfig }),
);
const release = await install(cluster, VALUES);
t.teardown(() => release.killPods());

const resultOn = async (name, ...where) =>
  (await cluster.api('GET', reportPath(...where))).body.results?.find(({ resources }) => resources[0].name === name);
const reportWrites = () =>
  cluster
    .audited()
    .filter(
      ({ verb, objectRef, responseStatus }) =>
        responseStatus && ['patch', 'delete'].includes(verb) && /reports$/.test(objectRef.resource),
    );
const targets = async () => selected(await stored(cluster, 'edge'), await listNodes(cluster));

t.test('two replicas start from nothing, issue their certificate and deny a bad Service', async (t) => {
  await release.startPods();
  const { message } = await answered(cluster, exposed('bad'), 422);
  t.match(message, 'aws/ignored-annotation');
  t.equal((await attempt(cluster, service())).code, 201);
});

t.test('a server-side apply of the same chart finds no conflict and no drift', async (t) => {
  const list = { apiVersion: 'v1', kind: 'List', items: await renderChart(VALUES) };
  t.has(await cluster.kubectl(['diff', '--server-side', '-f', '-'], list), { code: 0, stdout: '', stderr: '' });
});

t.test('the pod meets the restricted Pod Security Standard', async (t) => {
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  await cluster.api('PATCH', `/api/v1/namespaces/${NAMESPACE}`, { metadata: { labels } });
  const spec = await podOf(cluster);
  const tried = (more) =>
    cluster.api('POST', `/api/v1/namespaces/${NAMESPACE}/pods?dryRun=All`, {
      metadata: { name: 'pod' },
      spec: { ...spec, ...more },
    });
  await eventually('the standard', async () => (await tried({ securityContext: {} })).code === 403);
  t.equal((await tried()).code, 201);
});

t.test('node groups are selected, and follow a Node that joins', async (t) => {
  await create(cluster, manifest('edge', { 'node-groups': 'edge,web' }));
  await settled(cluster, 'edge');
  await makeLive(cluster, 'edge');
  t.strictSame(await targets(), ['node-1', 'node-2']);
  await create(cluster, fleet[3]);
  await eventually('the new Node', async () => (await targets()).includes('node-4'));
});

t.test('policies see a change of labels, and the kinds in extraRules', async (t) => {
  const metadata = { labels: { tier: 'sandbox' } };
  await create(cluster, core('ServiceAccount', 'default', 'shop'));
  for (const path of [servicePath('edge'), '/api/v1/namespaces/shop/serviceaccounts/default']) {
    t.match(await cluster.api('PATCH', path, { metadata }), { code: 422, body: { message: 'policy/no-sandbox' } });
  }
});

t.test('a named Secret is reported', async (t) => {
  const result = await eventually('a report', () => resultOn('cloud-config', 'kube-system', POLICY));
  t.match(result, { result: 'fail', resources: [{ kind: 'Secret' }] });
});

t.test('with every replica dead, every write succeeds', async (t) => {
  await release.killPods();
  const calls = await webhookCalls(cluster);
  const lease = { ...core('Lease', 'cloud-controller-manager', 'kube-system'), apiVersion: 'coordination.k8s.io/v1' };
  const items = [
    fleet[4],
    core('Pod', 'web', 'shop', { spec: { containers: [{ name: 'web', image: 'web' }] } }),
    lease,
    core('ConfigMap', 'cloud-config', 'shop', { data: brokenCloudConfig }),
    core('ConfigMap', 'kubelet-config', 'kube-system', { data: { kubelet: 'maxPods: 110' } }),
    workload('registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.0', ['--cloud-provider=external']),
    exposed('sneaked'),
    manifest('missed', { 'node-groups': 'batch' }),
  ];
  const list = { apiVersion: 'v1', kind: 'List', items };
  t.match(await cluster.apply(list), { code: 0 });
  t.match(await cluster.kubectl(['annotate', '-f', '-', 'example.com/edited=yes'], list), { code: 0 });
  t.ok((await webhookCalls(cluster)) > calls, 'though the API server tried to call us');
});

t.test('what was admitted meanwhile is reported within 10 seconds of our return, and repaired', async (t) => {
  await installReportApi(cluster, OPEN);
  await release.startPods();
  t.has(await eventually('the report', () => resultOn('sneaked'), 10), { policy: 'aws/ignored-annotation' });
  await eventually('the ConfigMap', () => resultOn('cloud-config'));
  await eventually('the CCM', () => resultOn('controller', 'kube-system'));
  await eventually('the other report to go', async () => !(await resultOn('cloud-config', 'kube-system', POLICY)));
  const events = '/api/v1/events?fieldSelector=source=ccm-guard,involvedObject.name=sneaked';
  await eventually('an Event', async () => (await cluster.api('GET', events)).body.items.length > 0);
  t.strictSame(selected(await settled(cluster, 'missed'), await listNodes(cluster)), ['node-3']);
  await eventually('the Node that joined', async () => (await targets()).includes('node-5'));
});

t.test('an idle cluster sees no report write, and a cloud-config is sent only when it changes', async (t) => {
  const path = '/api/v1/namespaces/shop/configmaps/cloud-config';
  await sleep(QUIET_MS);
  const [writes, calls] = [reportWrites().length, await webhookCalls(cluster, 'cloud-config')];
  await cluster.api('PATCH', path, { metadata: { labels: { team: 'shop' } } });
  await sleep(QUIET_MS);
  t.ok(writes > 0);
  t.equal(reportWrites().length, writes);
  t.equal(await webhookCalls(cluster, 'cloud-config'), calls);
  await cluster.api('PATCH', `${path}?dryRun=All`, { data: { 'cloud.conf': '[Global]\n' } });
  t.equal(await webhookCalls(cluster, 'cloud-config'), calls + 1);
});

const skip = !process.env.REPORT_CRDS && 'set REPORT_CRDS to a folder with the upstream CRDs';

t.test('the upstream CRDs accepted every report', { skip }, async (t) => {
  const writes = reportWrites();
  t.strictSame(new Set(writes.map(({ objectRef }) => objectRef.apiGroup)), new Set([POLICY.group, OPEN.group]));
  t.strictSame(
    writes.filter(({ responseStatus }) => responseStatus.code >= 400),
    [],
  );
});

t.test('RBAC and the admission policies refused the pods nothing', async (t) => {
  const answers = cluster.audited().filter(({ responseStatus }) => responseStatus);
  const refused = answers.filter(
    ({ responseStatus: { code, message } }) => code === 403 || /may (not )?change/.test(message),
  );
  t.ok(answers.length > 0);
  t.strictSame([...new Set(refused.map(({ responseStatus }) => responseStatus.message))], []);
});

t.test('our ServiceAccount has no other right', async (t) => {
  const allowed = async (verb, resource, more) => {
    const spec = { user: ACCOUNT, groups: ['system:authenticated'], resourceAttributes: { verb, resource, ...more } };
    return (await cluster.api('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', { spec })).body.status
      .allowed;
  };
  t.equal(await allowed('get', 'secrets', { namespace: NAMESPACE, name: 'ccm-guard-tls' }), true);
  const headers = { authorization: `Bearer ${await tokenOf(cluster)}` };
  t.equal((await call(`${cluster.server}/api/v1/secrets`, { headers, ca: cluster.cert })).code, 403);
  for (const request of [
    ...['', NAMESPACE, 'kube-system'].flatMap((namespace) =>
      ['list', 'watch', 'create'].map((verb) => [verb, 'secrets', { namespace }]),
    ),
    ['get', 'secrets', { namespace: NAMESPACE, name: 'sh.helm.release.v1.ccm-guard.v1' }],
    ['get', 'secrets', { namespace: 'kube-system', name: 'other' }],
    ['patch', 'nodes', { subresource: 'status' }],
    ['patch', 'services', { subresource: 'status' }],
    ['delete', 'nodes'],
    ['create', 'services'],
    ['patch', 'validatingwebhookconfigurations', { group: 'admissionregistration.k8s.io', name: 'other' }],
    ['delete', 'reports', { group: OPEN.group, namespace: 'shop', name: 'other' }],
  ]) {
    t.equal(await allowed(...request), false, JSON.stringify(request));
  }
});

t.test('it can change only our labels on a Node, and only annotations on a Service', async (t) => {
  const headers = { authorization: `Bearer ${await tokenOf(cluster)}`, 'content-type': 'application/merge-patch+json' };
  const patch = (path, body) =>
    call(`${cluster.server}${path}?dryRun=All`, { method: 'PATCH', body, headers, ca: cluster.cert });
  const [node, edge] = ['/api/v1/nodes/node-1', servicePath('edge')];
  const [ours] = selectorOf(await stored(cluster, 'edge')).split('=');
  for (const labels of [{ 'ccm-guard.dev/new': 'true' }, { [ours]: 'false' }, { [ours]: null }]) {
    t.equal((await patch(node, { metadata: { labels } })).code, 200);
  }
  const owner = { apiVersion: 'v1', kind: 'Namespace', name: 'shop', uid: 'a-uid' };
  const onBoth = [
    { metadata: { labels: { team: '' } } },
    { metadata: { finalizers: ['example.com/hold'] } },
    { metadata: { ownerReferences: [owner] } },
  ];
  const refused = [
    ...onBoth.flatMap((body) => [node, edge].map((path) => [path, body])),
    [node, { metadata: { labels: { [GROUP_LABEL]: 'web' } } }],
    [node, { metadata: { labels: { [GROUP_LABEL]: null } } }],
    [node, { metadata: { labels: null } }],
    [node, { metadata: { labels: { 'not-ccm-guard.dev/new': 'true' } } }],
    [node, { metadata: { annotations: { 'ccm-guard.dev/note': 'a' } } }],
    [node, { spec: { unschedulable: true } }],
    [node, { spec: { taints: [{ key: 'a', effect: 'NoExecute' }] } }],
    [edge, { spec: { selector: { app: 'other' } } }],
  ];
  for (const [path, body] of refused) {
    t.match(await patch(path, body), { code: 422, body: { message: /ccm-guard may/ } }, JSON.stringify([path, body]));
  }
  t.equal(
    (await cluster.api('PATCH', node, { spec: { podCIDR: '10.1.0.0/24' } })).code,
    200,
    'others are not confined',
  );
});

t.test('an upgrade keeps the certificate and its caBundle', async (t) => {
  const read = async () => [
    (await cluster.api('GET', `/api/v1/namespaces/${NAMESPACE}/secrets/ccm-guard-tls`)).body.data,
    (await cluster.kubectl(['get', 'validatingwebhookconfiguration/ccm-guard', '-o=jsonpath={..caBundle}'])).stdout,
  ];
  const before = await read();
  // With no pod, nothing can put back what the upgrade removes.
  await release.killPods();
  await release.upgrade({ ...VALUES, webhook: { ...VALUES.webhook, timeoutSeconds: 29 } });
  t.strictSame(await read(), before);
});

t.test('an uninstall leaves nothing that affects writes, and no load balancer loses a target', async (t) => {
  await release.startPods(1);
  const before = await targets();
  t.equal(before.length, 4);
  await release.uninstall();
  t.equal(await release.pods()[0].stop('SIGTERM'), 0);
  t.strictSame(await targets(), before);

  const kinds = [
    'validatingwebhookconfigurations,mutatingwebhookconfigurations',
    'validatingadmissionpolicies,validatingadmissionpolicybindings',
    'clusterroles,clusterrolebindings,roles,rolebindings,secrets,networkpolicies,poddisruptionbudgets',
  ];
  t.notMatch((await cluster.kubectl(['get', kinds.join(), '-A', '-o=name'])).stdout, 'ccm-guard');
  const calls = await webhookCalls(cluster);
  await create(cluster, exposed('later'));
  t.equal((await cluster.api('DELETE', servicePath('missed'))).code, 200);
  t.equal((await stored(cluster, 'missed')).code, 404, 'no finalizer holds it');
  t.equal(await webhookCalls(cluster), calls);
});
