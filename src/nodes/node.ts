import type { Context } from '../model/checker.js';
import { asArray, asRecord, asString, metadataOf, type KubeObject } from '../model/object.js';
import { cloudOf, UNINITIALIZED, type Cloud } from './cloud.js';

export interface Node {
  readonly cloud: Cloud;
  readonly providerID: string;
  readonly labels: KubeObject;
  readonly annotations: KubeObject;
  /** The position of the uninitialized taint, which the CCM matches by key alone; -1 without it. */
  readonly taint: number;
  /** Minutes since the Node registered; NaN when that is not known. */
  readonly age: number;
  /** No cloud instance stands behind it: a virtual kubelet, Fargate, a hybrid node, or one that Azure is told to skip. */
  readonly unmanaged: boolean;
}

const timeOf = (value: unknown): number => Date.parse(asString(value) ?? '');

export function readNode(object: KubeObject, context: Context): Node {
  const metadata = metadataOf(object);
  const labels = asRecord(metadata.labels);
  const spec = asRecord(object.spec);
  const ready = asArray(asRecord(object.status).conditions)
    .map(asRecord)
    .find(({ type }) => type === 'Ready');
  // A saved Node shows the moment of its last heartbeat, however old the file is.
  const saved = context.manifest ? timeOf(ready?.lastHeartbeatTime) : NaN;
  const now = Number.isNaN(saved) ? (context.facts.now ?? NaN) : saved;
  return {
    cloud: cloudOf(context),
    providerID: asString(spec.providerID) ?? '',
    labels,
    annotations: asRecord(metadata.annotations),
    taint: asArray(spec.taints).findIndex((taint) => asRecord(taint).key === UNINITIALIZED),
    age: (now - timeOf(metadata.creationTimestamp)) / 60_000,
    unmanaged:
      labels.type === 'virtual-kubelet' ||
      labels['kubernetes.azure.com/managed'] === 'false' ||
      labels['eks.amazonaws.com/compute-type'] === 'fargate' ||
      labels['eks.amazonaws.com/compute-type'] === 'hybrid',
  };
}
