import { asRecord, resourceOf } from '../model/object.js';
import { embeddedDocuments } from './embedded-yaml.js';
import { child, textOf } from './field.js';
import { kubeadm } from './kubeadm.js';
import type { Carrier } from './launch.js';

/** Until 1.23 the name ended in the Kubernetes version. */
const KUBELET_CONFIG = /^kubelet-config(?:-(1\.\d+))?$/;

/** The two ConfigMaps in which kubeadm keeps a cluster's configuration for later joins and upgrades. */
export const kubeadmConfigMap: Carrier = (object, reading) => {
  const { apiVersion, name, namespace } = resourceOf(asRecord(object.value));
  const kubelet = KUBELET_CONFIG.exec(name);
  if (apiVersion !== 'v1' || (!kubelet && name !== 'kubeadm-config')) return;
  const text = textOf(child(object, 'data', kubelet ? 'kubelet' : 'ClusterConfiguration'));
  // A manifest with no namespace may be bound for kube-system.
  if (!text || !(namespace ? namespace === 'kube-system' : text.text.includes('.k8s.io/'))) return;
  const [field] = embeddedDocuments(text, reading);
  if (!field) return;
  if (!kubelet) kubeadm(field, reading);
  else
    reading.launches.push({ component: 'kubelet', flags: [], configs: [{ field, whole: true }], version: kubelet[1] });
};
