import { parseFlags } from '../grammar/flags.js';
import type { Path } from '../model/finding.js';
import type { Located } from '../model/located.js';
import { asRecord, asString, isRecord, type KubeObject } from '../model/object.js';
import { atLeast } from '../model/version.js';
import { extraArgs, taintsOf } from './arguments.js';
import { child, type Field } from './field.js';
import { releaseOf, type Carrier, type Launch, type Reading } from './launch.js';
import { splitWords } from './words.js';

/** The path of whatever is in another document of the file. That document gets its findings in its own turn. */
export const ELSEWHERE: Path = [];

const GROUP = 'kubeadm.k8s.io/';
const LIST_VERSIONS = new Set([
  `${GROUP}v1beta4`,
  'bootstrap.cluster.x-k8s.io/v1beta2',
  'controlplane.cluster.x-k8s.io/v1beta2',
]);
const MAP_VERSIONS = new Set([
  `${GROUP}v1beta3`,
  'bootstrap.cluster.x-k8s.io/v1beta1',
  'controlplane.cluster.x-k8s.io/v1beta1',
]);

/** The API version of a kubeadm or Cluster API object, and the Kubernetes version that it is for. */
export interface Dialect {
  readonly apiVersion: string;
  readonly version: string | undefined;
}

function checkShape(args: Field, name: string, { apiVersion }: Dialect, reading: Reading): void {
  const wantsList = LIST_VERSIONS.has(apiVersion);
  if (wantsList ? !isRecord(args.value) : !(Array.isArray(args.value) && MAP_VERSIONS.has(apiVersion))) return;
  const [wanted, given] = wantsList ? ['list', 'map'] : ['map', 'list'];
  reading.toolProblems.push({
    ...args.locate(),
    severity: 'error',
    effect: 'refused',
    cause: name,
    message: `${name} is a ${given}, but ${apiVersion} takes a ${wanted}, so the configuration does not load.`,
    remedy: `Write each flag as ${wantsList ? '"- {name: cloud-provider, value: external}"' : '"cloud-provider: external"'}.`,
  });
}

/** kubeadm util/arguments.go ArgumentsToCommand: from 1.31 to 1.34 it sorts by name and value, so the greatest value wins. */
function wordsAt(parent: Field, name: string, dialect: Dialect, reading: Reading): Located[] {
  const args = child(parent, name);
  checkShape(args, name, dialect, reading);
  const words = extraArgs(args);
  const release = dialect.version ?? reading.version;
  const sorted = atLeast(release, '1.31') && !atLeast(release, '1.35');
  return sorted ? words.sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text)) : words;
}

/** kubeadm writes the kubelet's flags to kubeadm-flags.env, and systemd splits and unquotes them again. */
export const kubeletWords = (section: Field, dialect: Dialect, reading: Reading): Located[] =>
  wordsAt(child(section, 'nodeRegistration'), 'kubeletExtraArgs', dialect, reading).flatMap(splitWords);

/** kubeadm passes `nodeRegistration.taints` to the kubelet only on a worker; elsewhere it patches the Node. */
export function registration(section: Field, worker: boolean): Pick<Launch, 'home' | 'taints' | 'windows'> {
  const joinsAsWorker = worker && asRecord(section.value).controlPlane === undefined;
  return {
    home: section.locate(['nodeRegistration', 'kubeletExtraArgs']),
    windows: asString(child(section, 'nodeRegistration', 'criSocket').value)?.startsWith('npipe:'),
    taints: joinsAsWorker ? taintsOf(child(section, 'nodeRegistration', 'taints')) : [],
  };
}

export function controlPlane(cluster: Field, dialect: Dialect, reading: Reading): Launch[] {
  const launch = (component: Launch['component'], key: string): Launch => ({
    component,
    version: dialect.version,
    ...parseFlags(wordsAt(child(cluster, key), 'extraArgs', dialect, reading)),
  });
  return [launch('kube-apiserver', 'apiServer'), launch('kube-controller-manager', 'controllerManager')];
}

const apiVersionOf = (document: Field): string => asString(asRecord(document.value).apiVersion) ?? '';

const elsewhere = (value: KubeObject | undefined): Field | undefined =>
  value && { value, locate: () => ({ path: ELSEWHERE }) };

const versionIn = (reading: Reading): string | undefined =>
  releaseOf(reading.siblings?.('ClusterConfiguration')?.kubernetesVersion);

function kubeletOf(node: Field, reading: Reading): Launch {
  const version = versionIn(reading);
  return {
    component: 'kubelet',
    version,
    ...parseFlags(kubeletWords(node, { apiVersion: apiVersionOf(node), version }, reading)),
    ...registration(node, asRecord(node.value).kind === 'JoinConfiguration'),
  };
}

/** kubeadm of one release also sets up the release before it, so v1beta4, new in 1.31, can serve 1.30. */
function checkApiVersion(document: Field, release: string | undefined, reading: Reading): void {
  const apiVersion = apiVersionOf(document);
  const removed = apiVersion === `${GROUP}v1beta3` && release !== undefined && atLeast(release, '1.37');
  if (!removed && (apiVersion !== `${GROUP}v1beta4` || atLeast(release, '1.31'))) return;
  reading.toolProblems.push({
    ...document.locate(['apiVersion']),
    severity: removed || !atLeast(release, '1.30') ? 'error' : 'warning',
    effect: 'refused',
    cause: apiVersion,
    message: `kubeadm ${removed ? 'from' : 'before'} ${removed ? '1.37' : '1.31'} does not read ${apiVersion}.`,
    remedy: removed ? 'Convert the file with kubeadm config migrate.' : `Write the file as ${GROUP}v1beta3.`,
  });
}

/** InitConfiguration, JoinConfiguration and ClusterConfiguration. */
export const kubeadm: Carrier = (document, reading) => {
  const apiVersion = apiVersionOf(document);
  if (!apiVersion.startsWith(GROUP)) return;
  const { kind, kubernetesVersion } = asRecord(document.value);
  const version = kind === 'ClusterConfiguration' ? releaseOf(kubernetesVersion) : versionIn(reading);
  checkApiVersion(document, version ?? reading.version, reading);
  if (kind === 'ClusterConfiguration') {
    reading.launches.push(...controlPlane(document, { apiVersion, version }, reading));
    return;
  }
  // On a join, the KubeletConfiguration comes from the cluster.
  const field = kind === 'InitConfiguration' ? elsewhere(reading.siblings?.('KubeletConfiguration')) : undefined;
  reading.launches.push({ ...kubeletOf(document, reading), configs: field ? [{ field }] : [] });
};

/** A KubeletConfiguration of its own, with the flags of a kubeadm document beside it. */
export const kubeletConfiguration: Carrier = (field, reading) => {
  const node = elsewhere(reading.siblings?.('InitConfiguration') ?? reading.siblings?.('JoinConfiguration'));
  const launch: Launch = node
    ? kubeletOf(node, reading)
    : { component: 'kubelet', flags: [], version: versionIn(reading) };
  reading.launches.push({ ...launch, configs: [{ field, whole: true }] });
};
