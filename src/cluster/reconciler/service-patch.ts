import { asArray, asRecord, metadataOf, OUR_PREFIX, resourceOf, type KubeObject } from '../../model/object.js';
import { FIELD_MANAGER, managedAnnotations } from '../../service/marks.js';
import type { Client } from '../client.js';
import { pathOf, SERVICES } from '../resources.js';

/** While we own a controller's annotation, a user who sets it by server-side apply gets a conflict. */
async function disown(client: Client, path: string, service: KubeObject): Promise<void> {
  const index = asArray(metadataOf(service).managedFields).findIndex(
    (entry) =>
      asRecord(entry).manager === FIELD_MANAGER && managedAnnotations(entry).some((key) => !key.startsWith(OUR_PREFIX)),
  );
  if (index < 0) return;
  const entry = `/metadata/managedFields/${index}`;
  const test = { op: 'test', path: `${entry}/manager`, value: FIELD_MANAGER };
  await client.patch(path, [test, { op: 'remove', path: entry }], 'json');
}

/** Reads the Service anew, since the cache drops the `managedFields` that tell a user's annotations from ours. */
export async function patchService(
  client: Client,
  cached: KubeObject,
  patchOf: (stored: KubeObject) => KubeObject | undefined,
): Promise<boolean> {
  const path = pathOf(SERVICES, resourceOf(cached));
  const stored = await client.get(path);
  const annotations = patchOf(stored);
  if (!annotations) return false;
  const { resourceVersion } = metadataOf(stored);
  await disown(client, path, await client.patch(path, { metadata: { resourceVersion, annotations } }));
  return true;
}
