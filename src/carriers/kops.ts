import { parseFlags } from '../grammar/flags.js';
import { derive } from '../model/located.js';
import { asRecord, valueAt } from '../model/object.js';
import { flagWord, parseTaint } from './arguments.js';
import { child, entriesOf, textOf, textsOf } from './field.js';
import { EXTERNAL, releaseOf, type Carrier, type Component } from './launch.js';

const SECTIONS: readonly (readonly [string, Component])[] = [
  ['kubelet', 'kubelet'],
  ['masterKubelet', 'kubelet'],
  ['kubeAPIServer', 'kube-apiserver'],
  ['kubeControllerManager', 'kube-controller-manager'],
];

/** kubernetes/kops pkg/apis/kops/v1alpha2/componentconfig.go: these fields become flags. An empty one is left out. */
const FLAGS = { cloudProvider: 'cloud-provider', cidrAllocatorType: 'cidr-allocator-type' };

/** Cluster and InstanceGroup. kops passes `external` itself, and the user's value replaces it. */
export const kops: Carrier = (object, reading) => {
  const spec = child(object, 'spec');
  const cluster = asRecord(object.value).kind === 'Cluster' ? object.value : reading.siblings?.('Cluster');
  const version = releaseOf(valueAt(cluster, ['spec', 'kubernetesVersion']));
  const presets = valueAt(cluster, ['spec', 'cloudProvider']) === 'metal' ? {} : EXTERNAL;
  for (const [key, component] of SECTIONS) {
    const section = child(spec, key);
    const flags = Object.entries(FLAGS).flatMap(([field, name]) => {
      const value = textOf(child(section, field));
      return value?.text ? flagWord(name, value) : [];
    });
    const gates = entriesOf(child(section, 'featureGates')).flatMap(([gate, field]) =>
      textsOf(field).map((value) => flagWord('feature-gates', derive(value, `${gate}=${value.text}`))),
    );
    const taints = key === 'kubelet' ? [...textsOf(child(section, 'taints')), ...textsOf(child(spec, 'taints'))] : [];
    reading.launches.push({
      component,
      version,
      presets,
      ...parseFlags([...flags, ...gates]),
      taints: taints.map(parseTaint),
    });
  }
};
