import t from 'tap';
import { service } from '../support/objects.js';
import { startControlPlane } from './support/control-plane.js';
import { startGuard } from './support/guard.js';

const cluster = await startControlPlane();
t.teardown(() => cluster.stop());
const guard = await startGuard(cluster, { provider: 'gcp', controllers: ['gcp-ccm', 'ingress-gce'] });
t.teardown(() => guard.stop());

const apply = (short) => cluster.apply(service({ namespace: 'default', ...short }, 'gcp-ccm'));

t.test('a mistyped Internal is denied, and the right spelling is admitted', async (t) => {
  const typed = (type) => apply({ annotations: { 'load-balancer-type': type } });
  t.match(await typed('INTERNAL'), { code: 1, stderr: /gcp\/invalid-value/ });
  t.match(await typed('Internal'), { code: 0, stderr: /^$/ });
});

t.test('the webhook is sent a ClusterIP Service that asks for endpoint groups', async (t) => {
  const exposing = (port) =>
    apply({
      name: 'api',
      annotations: { 'cloud.google.com/neg': JSON.stringify({ exposed_ports: { [port]: {} } }) },
      spec: { type: 'ClusterIP' },
    });
  t.match(await exposing(8080), { code: 1, stderr: /gcp\/neg-ports/ });
  t.match(await exposing(80), { code: 0, stderr: /^$/ });
});
