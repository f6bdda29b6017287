import t from 'tap';
import { nodes, workload } from '../support/objects.js';
import { ask, create, leaderOf, logged, metric, startMember } from './support/cluster.js';
import { NAMESPACE, startControlPlane } from './support/control-plane.js';
import { eventually } from './support/processes.js';

const cluster = await startControlPlane();
const server = await startMember(cluster, { quotas: { nlbTargetsPerZone: 3 } });
t.teardown(() => Promise.all([server.stop(), cluster.stop()]));

const NLB = { annotations: { type: 'nlb' } };
const discovered = () => logged(server, 'discovered').at(-1);
const staleness = (fact) => metric(server, `fact_staleness_seconds{fact="${fact}"}`);
const [firstNode, ...laterNodes] = nodes([{ count: 4, zone: 'us-east-1a' }]);

async function nextDiscovery(change) {
  const before = logged(server, 'discovered').length;
  await change();
  await eventually('a discovery', () => logged(server, 'discovered').length > before);
  return discovered().controllers;
}

t.test('controllers are discovered as they come', async (t) => {
  t.match(discovered().kubernetesVersion, /^1\.\d+\.\d+$/);
  t.strictSame(discovered().controllers, []);
  const ccm = { id: 'aws-ccm', version: discovered().kubernetesVersion.replace(/\.\d+$/, '') };
  t.strictSame(await nextDiscovery(() => create(cluster, firstNode)), [ccm]);

  const forLbc = { class: 'service.k8s.aws/nlb' };
  t.match(await ask(server, forLbc), { allowed: true, warnings: [/aws\/no-owner/] }, 'what is not seen only warns');
  const lbc = { id: 'aws-lbc', version: '2.13.4', serviceMutator: false };
  const deployment = workload('public.ecr.aws/eks/aws-load-balancer-controller:v2.13.4');
  t.strictSame(await nextDiscovery(() => create(cluster, deployment)), [ccm, lbc]);
  t.notMatch(JSON.stringify(await ask(server, forLbc)), 'no-owner');

  const clientConfig = { service: { namespace: 'kube-system', name: 'lbc' } };
  const mutator = {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'MutatingWebhookConfiguration',
    metadata: { name: 'any-name' },
    webhooks: [{ name: 'mservice.elbv2.k8s.aws', clientConfig, sideEffects: 'None', admissionReviewVersions: ['v1'] }],
  };
  t.strictSame(await nextDiscovery(() => create(cluster, mutator)), [ccm, { ...lbc, serviceMutator: true }]);
});

t.test('a stale fact never denies, and facts are right again after the API server is killed', async (t) => {
  const discoveries = logged(server, 'discovered').length;
  await create(cluster, ...laterNodes);
  await eventually('the quota to be passed', async () => !(await ask(server, NLB)).allowed);
  t.equal(logged(server, 'discovered').length, discoveries, 'more Nodes are no news');

  await cluster.killApiServer();
  await eventually('staleness', async () => (await staleness('nodes')) > 0 && (await staleness('discovery')) > 0);
  t.ok((await ask(server, NLB)).allowed);
  t.equal((await server.get('/readyz')).code, 200);

  // It is held still, so that it can learn of these changes only from a list.
  process.kill(server.pid, 'SIGSTOP');
  await cluster.startApiServer();
  await cluster.api('DELETE', '/api/v1/nodes/node-1');
  await create(cluster, ...nodes([{ count: 6, zone: 'us-east-1a' }]).slice(4));
  const lease = { name: 'ingress-gce-lock', namespace: 'kube-system' };
  const spec = { renewTime: new Date().toISOString().replace('Z', '000Z') };
  await create(cluster, { apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', metadata: lease, spec });
  process.kill(server.pid, 'SIGCONT');

  await eventually('fresh facts', async () => (await staleness('nodes')) === 0 && (await staleness('discovery')) === 0);
  t.match(JSON.stringify(await ask(server, NLB)), '5 nodes in us-east-1a');
  await eventually('the Lease to be seen', () => discovered().controllers.some(({ id }) => id === 'ingress-gce'));
});

t.test('a leader that is stopped hands the Lease over', async (t) => {
  await leaderOf([server]);
  const second = await startMember(cluster);
  t.teardown(() => second.stop());
  t.equal(await metric(second, 'leader'), 0);
  t.equal(await server.stop('SIGTERM'), 0);
  const { body } = await cluster.api('GET', `/apis/coordination.k8s.io/v1/namespaces/${NAMESPACE}/leases/ccm-guard`);
  t.not(body.spec.holderIdentity, logged(server, 'leading')[0].identity);
  await leaderOf([second]);
});
