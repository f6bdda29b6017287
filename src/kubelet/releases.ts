/** The release in which each cloud setting stopped working. */
import type { Component } from '../carriers/launch.js';

/** kubernetes/cloud-provider plugins.go deprecatedCloudProviders, tag by tag: the first release without the provider. */
export const IN_TREE_UNTIL: ReadonlyMap<string, string> = new Map([
  ['openstack', '1.26'],
  ['aws', '1.27'],
  ['azure', '1.30'],
  ['vsphere', '1.30'],
  ['gce', '1.31'],
]);

/** From this release, the providers that are left need DisableCloudProviders=false. */
export const IN_TREE_GATED = '1.29';

export interface RemovedFlag {
  readonly component: Component;
  readonly name: string;
  readonly removed: string;
  readonly advice: string;
}

const FOR_THE_CCM = 'Only the cloud controller manager reads that file.';
const NO_CLOUD = 'The API server needs no cloud settings.';

export const API_SERVER_FLAGS_REMOVED = '1.33';

export const REMOVED_FLAGS: readonly RemovedFlag[] = [
  { component: 'kubelet', name: 'cloud-config', removed: '1.34', advice: FOR_THE_CCM },
  {
    component: 'kubelet',
    name: 'azure-container-registry-config',
    removed: '1.30',
    advice: 'Pull from ACR with a credential provider plugin (--image-credential-provider-config).',
  },
  { component: 'kube-apiserver', name: 'cloud-provider', removed: API_SERVER_FLAGS_REMOVED, advice: NO_CLOUD },
  { component: 'kube-apiserver', name: 'cloud-config', removed: API_SERVER_FLAGS_REMOVED, advice: FOR_THE_CCM },
  { component: 'kube-apiserver', name: 'cloud-provider-gce-lb-src-cidrs', removed: '1.31', advice: NO_CLOUD },
  { component: 'kube-apiserver', name: 'cloud-provider-gce-l7lb-src-cidrs', removed: '1.31', advice: NO_CLOUD },
];

export interface Gate {
  readonly added?: string;
  /** From here only `true` is accepted. */
  readonly locked?: string;
  readonly removed: string;
}

export const CLOUD_GATES: ReadonlyMap<string, Gate> = new Map<string, Gate>([
  ['DisableCloudProviders', { locked: '1.31', removed: '1.33' }],
  ['DisableKubeletCloudCredentialProviders', { locked: '1.31', removed: '1.33' }],
  ['CloudDualStackNodeIPs', { added: '1.27', locked: '1.30', removed: '1.32' }],
  ['KubeletCredentialProviders', { locked: '1.26', removed: '1.29' }],
  ['InTreePluginAWSUnregister', { removed: '1.31' }],
  ['InTreePluginAzureDiskUnregister', { removed: '1.31' }],
  ['InTreePluginAzureFileUnregister', { removed: '1.31' }],
  ['InTreePluginGCEUnregister', { removed: '1.31' }],
  ['InTreePluginOpenStackUnregister', { removed: '1.31' }],
  ['InTreePluginvSphereUnregister', { removed: '1.31' }],
  ['InTreePluginRBDUnregister', { removed: '1.31' }],
  ['InTreePluginPortworxUnregister', { removed: '1.36' }],
  ['CSIMigrationOpenStack', { locked: '1.24', removed: '1.26' }],
  ['CSIMigrationAWS', { locked: '1.25', removed: '1.27' }],
  ['CSIMigrationAzureDisk', { locked: '1.24', removed: '1.27' }],
  ['CSIMigrationGCE', { locked: '1.25', removed: '1.28' }],
  ['CSIMigrationvSphere', { locked: '1.26', removed: '1.29' }],
  ['CSIMigrationAzureFile', { locked: '1.26', removed: '1.30' }],
]);
