import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:tls';
import t from 'tap';
import { service } from '../support/objects.js';
import { create, startMember } from './support/cluster.js';
import { NAMESPACE, startControlPlane } from './support/control-plane.js';
import { eventually } from './support/processes.js';

const SECRET = `/api/v1/namespaces/${NAMESPACE}/secrets/ccm-guard-tls`;
const CONFIGURATION = '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/ccm-guard';

const cluster = await startControlPlane();
const entry = (name, namespace) => ({
  name,
  clientConfig: { service: { namespace, name: 'ccm-guard', path: '/validate' } },
  sideEffects: 'None',
  admissionReviewVersions: ['v1'],
});
await create(cluster, {
  apiVersion: 'admissionregistration.k8s.io/v1',
  kind: 'ValidatingWebhookConfiguration',
  metadata: { name: 'ccm-guard' },
  webhooks: [entry('ours.ccm-guard.dev', NAMESPACE), entry('theirs.ccm-guard.dev', 'shop')],
});
const replica = () =>
  startMember(cluster, { controllers: ['aws-ccm'] }, ['--certificate-lifetime', '40s', '--no-reports']);
const replicas = await Promise.all([replica(), replica()]);
t.teardown(() => Promise.all([...replicas, cluster].map((it) => it.stop())));

const decoded = (text = '') => Buffer.from(text, 'base64').toString();
const entries = async () => (await cluster.api('GET', CONFIGURATION)).body.webhooks;
const bundle = async () => decoded((await entries())[0].clientConfig.caBundle);
const stored = async (key) => decoded((await cluster.api('GET', SECRET)).body.data?.[key]);

/** The serial number that a replica presents. It fails unless `ca` vouches for it under our Service's name. */
async function presented({ port }, ca) {
  const socket = connect({ host: '127.0.0.1', port, ca, servername: `ccm-guard.${NAMESPACE}.svc` });
  await once(socket, 'secureConnect');
  const { serialNumber } = socket.getPeerCertificate();
  socket.destroy();
  return serialNumber;
}

async function serials() {
  const ca = await bundle();
  return Promise.all(replicas.map((it) => presented(it, ca)));
}

t.test('two replicas that start at once serve one certificate, which the API server trusts', async (t) => {
  const { serialNumber } = new X509Certificate(await stored('tls.crt'));
  t.strictSame(await serials(), [serialNumber, serialNumber]);
  t.equal((await entries())[1].clientConfig.caBundle, undefined, "another install's entry is left alone");

  const alias = { type: 'ExternalName', externalName: 'localhost' };
  await create(cluster, service({ name: 'ccm-guard', namespace: NAMESPACE, spec: alias }));
  const rules = [{ apiGroups: [''], apiVersions: ['v1'], resources: ['services'], operations: ['CREATE'] }];
  const edits = [
    { op: 'add', path: '/webhooks/0/rules', value: rules },
    { op: 'add', path: '/webhooks/0/clientConfig/service/port', value: replicas[0].port },
  ];
  await cluster.api('PATCH', CONFIGURATION, edits, 'application/json-patch+json');
  const exposed = service({ annotations: { scheme: 'internal' } }, 'aws-ccm');
  const attempt = () => cluster.api('POST', '/api/v1/namespaces/shop/services?dryRun=All', exposed);
  await eventually('a denial', async () => (await attempt()).code === 422);
});

t.test('at every moment of a rotation, caBundle vouches for both replicas', async (t) => {
  const [old] = await serials();
  const untrusted = [];
  const rotated = await eventually('a rotation', async () => {
    const now = await serials().catch((error) => void untrusted.push(error.message));
    return now?.every((serial) => serial !== old) && now;
  });
  t.strictSame(untrusted, []);
  t.equal(rotated[0], rotated[1]);
});

t.test('a lost Secret and a lost caBundle are put back as they were', async (t) => {
  const before = await stored('tls.crt');
  await cluster.api('DELETE', SECRET);
  const removal = [{ op: 'remove', path: '/webhooks/0/clientConfig/caBundle' }];
  await cluster.api('PATCH', CONFIGURATION, removal, 'application/json-patch+json');
  t.equal(await eventually('the Secret', () => stored('tls.crt')), before);
  await eventually('the caBundle', bundle);
  await t.resolves(serials());
});
