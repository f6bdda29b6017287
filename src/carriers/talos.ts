import { parseFlags } from '../grammar/flags.js';
import { asRecord, isRecord, valueAt } from '../model/object.js';
import { extraArgs } from './arguments.js';
import { imageOf } from './containers.js';
import { child, type Field } from './field.js';
import {
  EXTERNAL,
  releaseOf,
  type Carrier,
  type Component,
  type ConfigReader,
  type Launch,
  type Reading,
} from './launch.js';
import { checkReservedKeys, type Reservation } from './reserved-keys.js';

/** siderolabs/talos internal/app/machined/pkg/controllers/k8s/kubelet_spec.go prepareExtraConfig */
const READER: ConfigReader = { name: 'Talos', refusesUnknown: 'always' };

const RESERVED: Reservation = {
  tool: 'Talos',
  keys: [
    ...['apiVersion', 'authentication', 'authorization', 'cgroupRoot', 'kind', 'kubeletCgroups', 'port'],
    ...[
      'protectKernelDefaults',
      'resolvConf',
      'rotateCertificates',
      'seccompDefault',
      'staticPodPath',
      'systemCgroups',
    ],
  ],
  outcome: 'it does not start the kubelet',
};

const launchOf = (component: Component, section: Field): Launch => ({
  component,
  version: releaseOf(imageOf(asRecord(section.value).image).tag),
  ...parseFlags(extraArgs(child(section, 'extraArgs'))),
});

function kubeletOf(section: Field, key: string, reading: Reading): Launch {
  const field = child(section, key);
  checkReservedKeys(field, RESERVED, reading);
  return { ...launchOf('kubelet', section), configs: [{ field, reader: READER }] };
}

/** A machine configuration, or a patch for one, which has no `version`. */
export const talos: Carrier = (object, reading) => {
  const { version, machine, cluster } = asRecord(object.value);
  const whole = version === 'v1alpha1' && isRecord(machine);
  const { apiServer, controllerManager } = asRecord(cluster);
  const sections = [asRecord(machine).kubelet, apiServer, controllerManager];
  if (!whole && ((version ?? 'v1alpha1') !== 'v1alpha1' || !sections.some(isRecord))) return;
  const external = valueAt(cluster, ['externalCloudProvider', 'enabled']) === true;
  reading.launches.push(
    {
      ...kubeletOf(child(object, 'machine', 'kubelet'), 'extraConfig', reading),
      presets: external ? EXTERNAL : {},
      home:
        whole && !reading.siblings?.('KubeletConfig') ? object.locate(['cluster', 'externalCloudProvider']) : undefined,
    },
    launchOf('kube-apiserver', child(object, 'cluster', 'apiServer')),
    launchOf('kube-controller-manager', child(object, 'cluster', 'controllerManager')),
  );
};

/** The documents that newer releases have for each component. */
export const talosDocument: Carrier = (object, reading) => {
  const { apiVersion, kind } = asRecord(object.value);
  if (apiVersion !== 'v1alpha1') return;
  if (kind === 'KubeletConfig') reading.launches.push(kubeletOf(object, 'config', reading));
  else
    reading.launches.push(
      launchOf(kind === 'KubeAPIServerConfig' ? 'kube-apiserver' : 'kube-controller-manager', object),
    );
};
