import { parseFlags } from '../grammar/flags.js';
import { asRecord, asString, resourceOf, siblingsAmong, TEXT_FILE } from '../model/object.js';
import { CLUSTER_API_KINDS } from './bootstrap-files.js';
import { clusterApi } from './cluster-api.js';
import { kubeadmConfigMap } from './config-maps.js';
import { WORKLOAD_KINDS } from './containers.js';
import { controlPlanePods } from './control-plane-pods.js';
import { Unreadable } from './decode.js';
import { eksctl } from './eksctl.js';
import { embeddedDocuments } from './embedded-yaml.js';
import { contentIn } from './field.js';
import { k3s } from './k3s.js';
import { karpenter } from './karpenter.js';
import { kops } from './kops.js';
import { kubeadm, kubeletConfiguration } from './kubeadm.js';
import type { Carrier } from './launch.js';
import { isEnvironmentFile, readMachineFiles } from './machine-files.js';
import { nodeadm } from './nodeadm.js';
import { openShift } from './openshift.js';
import { isPatchFile } from './patches.js';
import { commandLineOf } from './systemd.js';
import { talos, talosDocument } from './talos.js';
import { launchOfUserData } from './user-data.js';

const USER_DATA_FILE = /(?:^|\/)user-?data(?:\.(?:txt|sh))?$|\.mime$/;
const KUBELET_SETTING = /\bKUBELET_\w+=|^ExecStart=\S*kubelet\b/m;
const KUBERNETES_DOCUMENT = /^[{ \t\uFEFF]*"?apiVersion"?:[ \t]*["']?(?:kubeadm|kubelet\.config)\.k8s\.io\//m;

/** Whether a file is one of a machine's that are not manifests. */
export const isMachineFile = (path: string): boolean =>
  /\.(?:conf|service)$/.test(path) || isEnvironmentFile(path) || isPatchFile(path) || USER_DATA_FILE.test(path);

const textFile: Carrier = (file, reading) => {
  const path = resourceOf(asRecord(file.value)).name;
  const content = contentIn(file);
  if (!content || !isMachineFile(path)) return;
  if (KUBELET_SETTING.test(content.utf16 ?? ''))
    reading.unreadable.push(new Unreadable({ ...content.at, sensitive: true }, 'is UTF-16, which systemd cannot read'));
  // The kubelet's binary has the same name as its environment file.
  if (content.text.includes('\0')) return;
  if (USER_DATA_FILE.test(path)) {
    const launch = launchOfUserData([content], reading);
    if (launch.flags.length > 0 || launch.configs) reading.launches.push(launch);
  } else if (KUBERNETES_DOCUMENT.test(content.text) && !isPatchFile(path)) {
    const documents = embeddedDocuments(content, reading);
    const siblings = siblingsAmong(documents.map(({ value }) => value));
    for (const document of documents) {
      if (asRecord(document.value).kind !== TEXT_FILE) readObject(document, { ...reading, siblings });
    }
  } else {
    const { services, configs } = readMachineFiles([{ path, content }], reading);
    const words = commandLineOf(services);
    if (words.length + configs.length > 0)
      reading.launches.push({ component: 'kubelet', ...parseFlags(words), configs });
  }
};

const inGroup =
  (group: string, carrier: Carrier): Carrier =>
  (object, reading) => {
    if (asString(asRecord(object.value).apiVersion)?.startsWith(`${group}/`)) carrier(object, reading);
  };

const inKubeletGroup = inGroup('kubelet.config.k8s.io', kubeletConfiguration);

const CARRIERS = new Map<string, readonly Carrier[]>([
  ['', [inKubeletGroup, k3s, talos]],
  [TEXT_FILE, [textFile]],
  ['KubeletConfiguration', [kubeletConfiguration]],
  ['KubeletConfig', [inKubeletGroup, inGroup('machineconfiguration.openshift.io', openShift), talosDocument]],
  ['KubeAPIServerConfig', [talosDocument]],
  ['KubeControllerManagerConfig', [talosDocument]],
  ['ConfigMap', [kubeadmConfigMap]],
  ['InitConfiguration', [kubeadm]],
  ['JoinConfiguration', [kubeadm]],
  ['ClusterConfiguration', [kubeadm]],
  ['Cluster', [inGroup('kops.k8s.io', kops)]],
  ['InstanceGroup', [inGroup('kops.k8s.io', kops)]],
  ['NodeConfig', [nodeadm]],
  ['ClusterConfig', [inGroup('eksctl.io', eksctl)]],
  ['EC2NodeClass', [inGroup('karpenter.k8s.aws', karpenter)]],
  ...CLUSTER_API_KINDS.map((kind) => [kind, [clusterApi]] as const),
  ...WORKLOAD_KINDS.map((kind) => [kind, [controlPlanePods]] as const),
]);

export const CARRIER_KINDS = [...CARRIERS.keys()];

export const readObject: Carrier = (object, reading) => {
  for (const carrier of CARRIERS.get(asString(asRecord(object.value).kind) ?? '') ?? []) carrier(object, reading);
};
