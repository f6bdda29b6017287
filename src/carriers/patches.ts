import type { Located } from '../model/located.js';
import { asRecord, asString } from '../model/object.js';
import { embeddedDocuments } from './embedded-yaml.js';
import { itemsOf, type Field } from './field.js';
import type { KubeletConfig, Reading } from './launch.js';

const PATCH_FILE = /(?:^|\/)kubeletconfiguration[^/+]*(?:\+(?:strategic|merge|json))?\.(?:yaml|json)$/;
const DEEPEST_POINTER = 8;

/** kubernetes/kubernetes cmd/kubeadm/app/util/patches parseFilename */
export const isPatchFile = (path: string): boolean => PATCH_FILE.test(path);

/** What a JSON Patch operation writes, as a partial KubeletConfiguration. */
function written(operation: Field): Field[] {
  const { op, path, value } = asRecord(operation.value);
  const segments = (asString(path) ?? '').split('/').slice(1);
  if ((op !== 'add' && op !== 'replace') || segments.length > DEEPEST_POINTER) return [];
  // One field of a list item says too little about the item.
  if (segments.slice(0, -1).some((segment) => /^\d+$/.test(segment))) return [];
  const nested = segments.reduceRight(
    (inner, segment) => (/^(?:\d+|-)$/.test(segment) ? [inner] : { [segment.replaceAll('~1', '/')]: inner }),
    value,
  );
  return [{ value: nested, locate: () => operation.locate() }];
}

export const readPatch = (file: Located, reading: Reading): KubeletConfig[] =>
  embeddedDocuments(file, reading)
    .flatMap((patch) => (Array.isArray(patch.value) ? itemsOf(patch).flatMap(written) : patch))
    .map((field) => ({ field }));
