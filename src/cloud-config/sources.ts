import { bootstrapFiles, bootstrapSpecOf } from '../carriers/bootstrap-files.js';
import { createDecoder, type Unreadable } from '../carriers/decode.js';
import { child, contentIn, entriesOf, rootField, textOf } from '../carriers/field.js';
import type { Located } from '../model/located.js';
import { asRecord, resourceOf, TEXT_FILE, type KubeObject } from '../model/object.js';
import { hasPlaceholder } from '../model/placeholder.js';
import { isCloudConfigName } from './recognise.js';

/** Text that may be a cloud-config. */
export interface Candidate {
  readonly name: string;
  readonly content: Located | Unreadable | undefined;
  readonly confidential?: boolean;
}

/** Each map of a kind, with the encoding of its values. A later map wins a key. */
const MAPS: Readonly<Record<string, Readonly<Record<string, string | undefined>>>> = {
  ConfigMap: { binaryData: 'base64', data: undefined },
  Secret: { data: 'base64', stringData: undefined },
};

function inMaps(object: KubeObject, maps: (typeof MAPS)[string]): Candidate[] {
  const decode = createDecoder();
  const { name: objectName } = resourceOf(object);
  const candidates = new Map<string, Candidate>();
  for (const [map, encoding] of Object.entries(maps)) {
    for (const [key, field] of entriesOf(child(rootField(object), map))) {
      // OpenShift keeps the file under the key `config` of cloud-provider-config.
      const name = key === 'config' ? objectName : key;
      const text = isCloudConfigName(name) ? textOf(field) : undefined;
      if (text && !(encoding && hasPlaceholder(text.text)))
        candidates.set(key, { name, content: decode(text, encoding), confidential: object.kind === 'Secret' });
    }
  }
  return [...candidates.values()];
}

export function candidatesIn(object: KubeObject): Candidate[] {
  const { apiVersion, kind, name } = resourceOf(object);
  if (kind === TEXT_FILE) return [{ name, content: contentIn(rootField(object)) }];
  const maps = MAPS[kind];
  // SOPS leaves ciphertext in place of each value.
  if (maps) return apiVersion === 'v1' && !asRecord(object.sops).mac ? inMaps(object, maps) : [];
  const spec = bootstrapSpecOf(rootField(object));
  return spec ? bootstrapFiles(spec, isCloudConfigName).map(({ path, content }) => ({ name: path, content })) : [];
}
