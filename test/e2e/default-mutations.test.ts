import t from 'tap';
import { service } from '../support/objects.js';
import { NAMESPACE, startControlPlane } from './support/control-plane.js';
import { startGuard } from './support/guard.js';
import { AWS, servicePath, stored } from './support/node-groups.js';
import { eventually } from './support/processes.js';

const CLASS = 'service.k8s.aws/nlb';
const DEFAULT = `${AWS}nlb-target-type`;

const cluster = await startControlPlane();
await cluster.api('PATCH', '/api/v1/namespaces/shop', { metadata: { labels: { tier: 'back' } } });
await cluster.apply(service({ name: 'older' }));
const guard = await startGuard(
  cluster,
  {
    controllers: ['aws-ccm', { id: 'aws-lbc', serviceMutator: false }],
    mutations: ['default-class', 'default-annotations'],
    defaultAnnotations: [{ namespaceSelector: { matchLabels: { tier: 'back' } }, annotations: { [DEFAULT]: 'ip' } }],
  },
  { args: ['--kubeconfig', cluster.kubeconfig, '--namespace', NAMESPACE] },
);
t.teardown(() => Promise.all([guard.stop(), cluster.stop()]));

const additions = ({ spec, metadata }) => [spec.loadBalancerClass, metadata.annotations?.[DEFAULT]];

for (const [name, ...flags] of [['client'], ['server', '--server-side']]) {
  t.test(`defaults under ${name}-side apply`, async (t) => {
    const manifest = service({ name, annotations: { 'example.com/team': 'shop' } });
    t.match((await cluster.apply(manifest, ...flags)).stderr, /Warning: .*nlb-target-type.*\n.*loadBalancerClass/);
    const first = await stored(cluster, name);
    t.same(additions(first), [CLASS, 'ip']);

    t.match(await cluster.apply(manifest, ...flags), { code: 0, stdout: /unchanged|serverside-applied/, stderr: /^$/ });
    t.equal((await stored(cluster, name)).metadata.resourceVersion, first.metadata.resourceVersion);
    t.same(await cluster.kubectl(['diff', '-f', '-', ...flags], manifest), { code: 0, stdout: '', stderr: '' });

    t.equal((await cluster.apply(service({ name }), ...flags)).code, 0);
    t.same(additions(await stored(cluster, name)), [CLASS, 'ip'], "they outlive the user's last annotation");
    t.equal((await cluster.apply(service({ name, annotations: { [DEFAULT]: 'instance' } }), ...flags)).code, 0);
    t.same(additions(await stored(cluster, name)), [CLASS, 'instance'], 'the user can take one over');
  });
}

t.test('a replace keeps them, and they go with the load balancer', async (t) => {
  await cluster.apply(service());
  t.equal((await cluster.kubectl(['replace', '-f', '-'], service({ ports: [81] }))).code, 0);
  t.same(additions(await stored(cluster, 'web')), [CLASS, 'ip']);

  await cluster.api('PATCH', `${servicePath('web')}/status`, {
    metadata: { finalizers: ['service.k8s.aws/resources'] },
  });
  t.equal((await cluster.api('PATCH', servicePath('web'), { spec: { type: 'ClusterIP' } })).code, 200);
  t.same(additions(await stored(cluster, 'web')), [undefined, 'ip']);
  await cluster.api('PATCH', servicePath('web'), { metadata: { finalizers: null } });
  await eventually(
    'the reconciler to take them back',
    async () => !(await stored(cluster, 'web')).metadata.annotations,
  );
});

t.test('neither the webhook nor the reconciler adds them to a stored Service', async (t) => {
  t.equal((await cluster.apply(service({ name: 'older', ports: [81] }))).code, 0);
  t.same(additions(await stored(cluster, 'older')), [undefined, undefined]);
});
