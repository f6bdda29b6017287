import type { GroupKinds } from './served.js';

/** What is audited besides Services and Nodes, where the cluster serves it. Secrets are never listed. */
export const AUDITED: readonly GroupKinds[] = [
  { group: '', kinds: ['ConfigMap'] },
  { group: 'apps', kinds: ['Deployment', 'DaemonSet', 'StatefulSet'] },
  { group: 'bootstrap.cluster.x-k8s.io', kinds: ['KubeadmConfig', 'KubeadmConfigTemplate'] },
  { group: 'controlplane.cluster.x-k8s.io', kinds: ['KubeadmControlPlane', 'KubeadmControlPlaneTemplate'] },
  { group: 'karpenter.k8s.aws', kinds: ['EC2NodeClass'] },
  { group: 'machineconfiguration.openshift.io', kinds: ['KubeletConfig'] },
];
