import t from 'tap';
import { service } from '../support/objects.js';
import { startControlPlane } from './support/control-plane.js';
import { startGuard } from './support/guard.js';

const cluster = await startControlPlane();
const server = await startGuard(cluster, {}, { values: { webhook: { failurePolicy: 'Fail', timeoutSeconds: 30 } } });
t.teardown(() => Promise.all([server.stop(), cluster.stop()]));

/** By controller: a key, a value that is denied, and one that is not. */
const FAULTS = {
  'aws-ccm': ['cross-zone-load-balancing-enabled', 'yes', 'true'],
  'gcp-ccm': ['networking.gke.io/load-balancer-type', 'INTERNAL', 'Internal'],
  'azure-ccm': ['service.beta.kubernetes.io/azure-load-balancer-internal', 'True', 'true'],
  'openstack-ccm': ['service.beta.kubernetes.io/openstack-internal-load-balancer', 'True', 'true'],
  'hcloud-ccm': ['health-check-interval', '15', '15s'],
  'do-ccm': ['network', 'internal', 'INTERNAL'],
  metallb: ['metallb.io/loadBalancerIPs', '192.0.2.0/24', '192.0.2.7'],
};

for (const [controller, [key, bad, good]] of Object.entries(FAULTS)) {
  t.test(`${controller}, inferred with no config`, async (t) => {
    const apply = (value) => cluster.apply(service({ annotations: { [key]: value } }, controller), '--dry-run=server');
    t.match(await apply(bad), { code: 1, stderr: new RegExp(`is invalid:.*${key}\\]: .*"${bad}"`, 's') });
    t.equal((await apply(good)).code, 0);
  });
}

t.test('the DigitalOcean CCM may write a new load balancer id, and a user may not', async (t) => {
  const path = '/api/v1/namespaces/shop/services/rebuilt';
  const id = (digit) => ({
    'kubernetes.digitalocean.com/load-balancer-id': `${digit.repeat(8)}-0000-4000-8000-000000000000`,
  });
  const write = (manager, digit) =>
    cluster.api('PATCH', `${path}?fieldManager=${manager}`, { metadata: { annotations: id(digit) } });
  await cluster.apply(service({ name: 'rebuilt' }));
  t.equal((await write('digitalocean-cloud-controller-manager', '1')).code, 200);
  await cluster.api('PATCH', `${path}/status`, { status: { loadBalancer: { ingress: [{ ip: '198.51.100.4' }] } } });
  t.equal((await write('digitalocean-cloud-controller-manager', '2')).code, 200);
  t.equal((await write('kubectl-annotate', '3')).code, 422);
});
