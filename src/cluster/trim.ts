import { asArray, asRecord, metadataOf, type KubeObject } from '../model/object.js';

export const trimService = (service: KubeObject): KubeObject => ({
  ...service,
  metadata: { ...metadataOf(service), managedFields: undefined },
});

/** Most of a Node is its images, capacity and managed fields, which nothing here reads. */
export function trimNode(node: KubeObject): KubeObject {
  const { name, uid, resourceVersion, creationTimestamp, deletionTimestamp, labels, annotations } = metadataOf(node);
  const { providerID, taints } = asRecord(node.spec);
  const { conditions, addresses } = asRecord(node.status);
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name, uid, resourceVersion, creationTimestamp, deletionTimestamp, labels, annotations },
    spec: { providerID, taints },
    status: {
      conditions: asArray(conditions)
        .map(asRecord)
        .filter(({ type }) => type === 'Ready')
        .map(({ type, status }) => ({ type, status })),
      addresses,
    },
  };
}
