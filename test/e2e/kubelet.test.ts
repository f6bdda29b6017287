import t from 'tap';
import { startControlPlane } from './support/control-plane.js';
import { startGuard, webhookCalls } from './support/guard.js';
import { eventually } from './support/processes.js';

const cluster = await startControlPlane();
t.teardown(() => cluster.stop());
const guard = await startGuard(cluster, { provider: 'aws', controllers: ['aws-ccm'], kubernetesVersion: '1.34' });
t.teardown(() => guard.stop());

const GROUP = 'bootstrap.cluster.x-k8s.io';

/** Stands in for Cluster API's CRD, and accepts any spec. */
async function serve(kind) {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  await cluster.api('POST', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions', {
    metadata: { name: `${plural}.${GROUP}` },
    spec: {
      group: GROUP,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [{ name: 'v1beta2', served: true, storage: true, schema }],
    },
  });
  await eventually(plural, async () => (await cluster.kubectl(['get', plural])).code === 0);
}

const configMap = (name, namespace, line) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, namespace },
  data: { kubelet: `apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\n${line}\n` },
});

const joinWith = (value) => ({
  joinConfiguration: { nodeRegistration: { kubeletExtraArgs: [{ name: 'cloud-provider', value }] } },
});

t.test('a kubelet-config that would stop kubelets is denied, and an ignored key is warned of', async (t) => {
  const denied = await cluster.apply(
    configMap('kubelet-config', 'kube-system', 'featureGates: {DisableCloudProviders: true}'),
  );
  t.equal(denied.code, 1);
  t.match(denied.stderr, 'The ConfigMap "kubelet-config" is invalid');
  t.match(denied.stderr, 'DisableCloudProviders no longer exists. From Kubernetes 1.33');
  const warned = await cluster.apply(configMap('kubelet-config', 'kube-system', 'cloudProvider: external'));
  t.match(warned, { code: 0, stderr: /Warning: .*cloudProvider is not a KubeletConfiguration key/ });
  t.match(await cluster.apply(configMap('kubelet-config', 'kube-system', 'maxPods: 50')), { code: 0, stderr: /^$/ });
});

t.test('unrelated ConfigMaps and label edits cause no call', async (t) => {
  const before = await webhookCalls(cluster);
  t.ok(before > 0);
  t.match(await cluster.apply(configMap('notes', 'kube-system', 'providerID: 1')), { code: 0 });
  t.match(await cluster.apply(configMap('kubelet-config', 'shop', 'providerID: 1')), { code: 0 });
  t.match(await cluster.kubectl(['label', '-n', 'kube-system', 'configmap/kubelet-config', 'a=b']), { code: 0 });
  t.equal(await webhookCalls(cluster), before);
});

t.test('a KubeadmConfigTemplate with the name of a CCM is denied, and its repair is admitted', async (t) => {
  await serve('KubeadmConfigTemplate');
  const template = (value) => ({
    apiVersion: `${GROUP}/v1beta2`,
    kind: 'KubeadmConfigTemplate',
    metadata: { name: 'workers', namespace: 'shop' },
    spec: { template: { spec: joinWith(value) } },
  });
  const { code, stderr } = await cluster.apply(template('hcloud'));
  t.equal(code, 1);
  t.match(stderr, 'joinConfiguration.nodeRegistration.kubeletExtraArgs[0]');
  t.match(stderr, '--cloud-provider is "hcloud"');
  t.match(await cluster.apply(template('external')), { code: 0, stderr: /^$/ });
});

t.test("Cluster API's own copy of a template is admitted, where a user's is denied", async (t) => {
  await serve('KubeadmConfig');
  const config = (metadata) => ({
    apiVersion: `${GROUP}/v1beta2`,
    kind: 'KubeadmConfig',
    metadata,
    spec: joinWith('hcloud'),
  });
  const owner = { apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'MachineSet', name: 'workers', uid: '1' };
  t.match(await cluster.apply(config({ name: 'own' })), { code: 1, stderr: /kubelet\/cloud-provider/ });
  t.match(await cluster.apply(config({ name: 'copy', ownerReferences: [owner] })), { code: 0, stderr: /^$/ });
});
