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
