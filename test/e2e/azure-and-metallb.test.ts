import t from 'tap';
import { MARKS_KEY } from '../../src/service/marks.js';
import { service } from '../support/objects.js';
import { startControlPlane } from './support/control-plane.js';
import { startGuard } from './support/guard.js';
import { eventually } from './support/processes.js';

const IPV4 = 'service.beta.kubernetes.io/azure-load-balancer-ipv4';
const IPV6 = 'service.beta.kubernetes.io/azure-load-balancer-ipv6';
const METALLB_CLASS = 'example.com/metallb';

const config = {
  controllers: ['azure-ccm', { id: 'metallb', loadBalancerClass: METALLB_CLASS }],
  mutations: ['load-balancer-ip'],
};
const cluster = await startControlPlane();
t.teardown(() => cluster.stop());
let guard = await startGuard(cluster, config);
t.teardown(() => guard.stop());

const pathOf = (name) => `/api/v1/namespaces/shop/services/${name}`;
const read = async (name) => (await cluster.api('GET', pathOf(name))).body;

async function pins(name) {
  const { annotations = {} } = (await read(name)).metadata;
  return { v4: annotations[IPV4], v6: annotations[IPV6], marked: MARKS_KEY in annotations };
}

const NONE = { v4: undefined, v6: undefined, marked: false };
const copy = (v4) => ({ ...NONE, v4, marked: true });

t.test('Azure: a Service that would be public by mistake is denied', async (t) => {
  const denied = await cluster.apply(service({ annotations: { 'azure-load-balancer-internal': 'True' } }, 'azure-ccm'));
  t.match(denied, { code: 1, stderr: /azure-load-balancer-internal: "True".*will be public/ });
});

t.test('MetalLB: the field is never copied, and is denied beside the annotation', async (t) => {
  const short = { name: 'lan', class: METALLB_CLASS, spec: { loadBalancerIP: '192.168.1.7' } };
  t.match(await cluster.apply(service(short)), { code: 0, stderr: 'deprecated' });
  t.strictSame(await pins('lan'), NONE);
  const both = service({ ...short, annotations: { loadBalancerIPs: '192.168.1.7' } }, 'metallb');
  t.match(await cluster.apply(both), { code: 1, stderr: 'are both set' });
});

for (const [name, flags] of Object.entries({ 'client-side': [], 'server-side': ['--server-side'] })) {
  t.test(`the copy of spec.loadBalancerIP lives and dies with the field under ${name} apply`, async (t) => {
    const manifest = (loadBalancerIP, annotations) => service({ name, annotations, spec: { loadBalancerIP } });
    const apply = async (...args) => {
      const { code, stderr } = await cluster.apply(manifest(...args), ...flags);
      t.equal(code, 0, stderr);
      return pins(name);
    };

    t.strictSame(await apply('203.0.113.7'), copy('203.0.113.7'), 'added');
    const { resourceVersion } = (await read(name)).metadata;
    await apply('203.0.113.7');
    t.equal((await read(name)).metadata.resourceVersion, resourceVersion, 'the same manifest changes nothing');
    t.match(await cluster.kubectl(['diff', '-f', '-', ...flags], manifest('203.0.113.7')), { code: 0 }, 'no diff');

    t.strictSame(await apply('203.0.113.8'), copy('203.0.113.8'), 'changed');
    t.strictSame(await apply(undefined), NONE, 'removed');
    t.strictSame(await apply('203.0.113.9'), copy('203.0.113.9'), 'added to a stored Service');

    const own = { ...NONE, v4: '203.0.113.9' };
    t.strictSame(await apply(undefined, { [IPV4]: '203.0.113.9' }), own, 'a manifest that moves to the key keeps it');
    t.strictSame(await apply('203.0.113.7', { [IPV4]: '203.0.113.9' }), own, "the user's key is never overwritten");
  });
}

t.test('a copy that went stale while the webhook was down is repaired', async (t) => {
  const manifest = (name, loadBalancerIP) => service({ name, spec: { loadBalancerIP } });
  for (const name of ['changed', 'removed']) await cluster.apply(manifest(name, '203.0.113.20'));
  await guard.stop();
  await cluster.apply(manifest('changed', '203.0.113.21'));
  await cluster.apply(manifest('removed', undefined));
  t.strictSame([await pins('changed'), await pins('removed')], [copy('203.0.113.20'), copy('203.0.113.20')]);

  guard = await startGuard(cluster, config, { args: ['--kubeconfig', cluster.kubeconfig, '--namespace', 'ccm-guard'] });
  await eventually('the copy to follow', async () => (await pins('changed')).v4 === '203.0.113.21');
  await eventually('the copy to go', async () => !(await pins('removed')).marked);
  t.strictSame(await pins('removed'), NONE);

  await cluster.apply(manifest('changed', undefined));
  t.strictSame(await pins('changed'), NONE, 'a repaired copy is still only a copy');
});
