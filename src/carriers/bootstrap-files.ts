import type { Path } from '../model/finding.js';
import type { Located } from '../model/located.js';
import { asArray, asRecord, asString } from '../model/object.js';
import { createDecoder, type Unreadable } from './decode.js';
import { child, textOf, type Field } from './field.js';

const ROOTS = new Map<unknown, Path>([
  ['KubeadmConfig', ['spec']],
  ['KubeadmConfigTemplate', ['spec', 'template', 'spec']],
  ['KubeadmControlPlane', ['spec', 'kubeadmConfigSpec']],
  ['KubeadmControlPlaneTemplate', ['spec', 'template', 'spec', 'kubeadmConfigSpec']],
]);

export const CLUSTER_API_KINDS = [...ROOTS.keys()].map(String);

/** The KubeadmConfigSpec of a Cluster API object. */
export function bootstrapSpecOf(object: Field): Field | undefined {
  const { apiVersion, kind } = asRecord(object.value);
  const path = ROOTS.get(kind);
  return path && asString(apiVersion)?.includes('.cluster.x-k8s.io/') ? child(object, ...path) : undefined;
}

export interface BootstrapFile {
  /** On the machine. */
  readonly path: string;
  /** Undefined when the content comes from a Secret. */
  readonly content: Located | Unreadable | undefined;
}

/** The `files[]` of a KubeadmConfigSpec whose path is `wanted`, decoded. */
export function bootstrapFiles(spec: Field, wanted: (path: string) => boolean): BootstrapFile[] {
  const decode = createDecoder();
  return asArray(asRecord(spec.value).files).flatMap((file, index) => {
    const { path, encoding } = asRecord(file);
    if (typeof path !== 'string' || !wanted(path)) return [];
    const source = textOf(child(spec, 'files', index, 'content'));
    return { path, content: source && decode(source, asString(encoding)) };
  });
}
