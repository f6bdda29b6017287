/** The matrix. It lists its own names, so that a slip in the product's tables shows as a disagreement. */

export const RELEASES = ['1.29', '1.30', '1.31', '1.32', '1.33', '1.34'];

/** A provider that the binary still holds would look for its cloud, so it is never tried. */
const STILL_BUILT_IN = { '1.29': ['azure', 'gce', 'vsphere'], '1.30': ['gce'] };

const PROVIDERS = [
  '',
  'external',
  'External',
  '"external"',
  'none',
  'hcloud',
  'aws',
  'openstack',
  'azure',
  'vsphere',
  'gce',
];

const LOCKABLE_GATES = [
  'DisableCloudProviders',
  'DisableKubeletCloudCredentialProviders',
  'CloudDualStackNodeIPs',
  'KubeletCredentialProviders',
  'CSIMigrationAzureFile',
];

const OTHER_GATES = [
  ...['AWS', 'AzureDisk', 'AzureFile', 'GCE', 'OpenStack', 'vSphere', 'RBD', 'Portworx'].map(
    (name) => `InTreePlugin${name}Unregister`,
  ),
  ...['AWS', 'AzureDisk', 'GCE', 'OpenStack', 'vSphere'].map((name) => `CSIMigration${name}`),
];

const COMMAND_LINES = [
  '--cloud-provider external',
  '--cloud_provider=external',
  '--cloud-provider=none --cloud-provider=external',
  '--cloud-provider=external --cloud-provider=none',
  '--cloud-provider',
  '-cloud-provider=external',
  '----cloud-provider=external',
  '--cloudProvider=external',
  '--v=0 cloud-provider=external',
  '--cloud-config=',
  '--cloud-provider=external --cloud-config=/missing.conf',
  '--azure-container-registry-config=',
  '--provider-id=example://1',
  '--feature-gates=DisableCloudProviders',
  '--feature-gates=InTreePluginPortworxUnregister=yes',
  ...[
    '127.0.0.1',
    '0.0.0.0',
    'node-1',
    '127.0.0.1,::1',
    '127.0.0.1,node-1',
    '127.0.0.1,127.0.0.2',
    '127.0.0.01,::ffff:127.0.0.2',
    '127.0.0.1,::1,::2',
    '0.0.0.0,::1',
  ].map((address) => `--cloud-provider=external --node-ip=${address}`),
  '--cloud-provider=external --node-ip=127.0.0.1,::1 --feature-gates=CloudDualStackNodeIPs=false',
  ...['a=b:NoSchedule,c:NoExecute', 'a=b', 'a:noschedule', 'a:NoSchedule,a=b:NoSchedule'].map(
    (taints) => `--register-with-taints=${taints}`,
  ),
];

const CONFIGS = [
  { cloudProvider: 'external', cloudConfig: '/missing.conf', providerId: 1, nodeIP: '127.0.0.1' },
  { providerID: 123 },
  { kubeReserved: { cpu: 1 } },
  { syncFrequency: 60 },
  { syncFrequency: null },
  { maxPods: null, cpuCFSQuotaPeriod: null, logging: { flushFrequency: 5_000_000_000 } },
  { failCgroupV1: 'never' },
  { registerWithTaints: ['a:NoSchedule'] },
  { registerWithTaints: [{ key: 'a', value: true, effect: 'NoSchedule' }] },
  { registerWithTaints: [{ key: 'a', effect: 'noschedule' }] },
  { featureGates: { DisableCloudProviders: false } },
  { featureGates: { InTreePluginAWSUnregister: true } },
  { apiVersion: 'kubelet.config.k8s.io/v1' },
  { kind: undefined },
];

const HEADER = { apiVersion: 'kubelet.config.k8s.io/v1beta1', kind: 'KubeletConfiguration' };

export const BASELINE = { flags: [], config: HEADER };

export function settingsFor(release) {
  const lines = [
    ...PROVIDERS.filter((name) => !STILL_BUILT_IN[release]?.includes(name)).map((name) => `--cloud-provider=${name}`),
    ...[...LOCKABLE_GATES, ...OTHER_GATES].map((gate) => `--feature-gates=${gate}=true`),
    ...LOCKABLE_GATES.map((gate) => `--feature-gates=${gate}=false`),
    ...COMMAND_LINES,
  ];
  return [
    ...lines.map((line) => ({ flags: line.split(' '), config: HEADER })),
    ...CONFIGS.map((config) => ({ flags: [], config: { ...HEADER, ...config } })),
  ];
}
