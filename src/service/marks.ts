import {
  annotationOf,
  annotationsOf,
  asArray,
  asRecord,
  isRecord,
  metadataOf,
  OUR_PREFIX,
  valueAt,
  type KubeObject,
} from '../model/object.js';

/** A JSON map of what our mutations added. No field manager owns such an annotation, so no apply ever prunes it. */
export const MARKS_KEY = `${OUR_PREFIX}added`;

/** The name under which the reconciler writes. */
export const FIELD_MANAGER = 'ccm-guard';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

function jsonAnnotation(object: KubeObject, key: string): KubeObject | undefined {
  const text = annotationOf(object, key);
  if (text === undefined) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The annotations of the last client-side apply, if there was one. */
export function lastApplied(object: KubeObject): KubeObject | undefined {
  const applied = jsonAnnotation(object, LAST_APPLIED);
  return applied && annotationsOf(applied);
}

/** The value that we gave each annotation. */
export const marksOf = (object: KubeObject): KubeObject => asRecord(jsonAnnotation(object, MARKS_KEY));

/** The text of `MARKS_KEY`; undefined when nothing is marked. */
export function marksText(marks: KubeObject): string | undefined {
  const keys = Object.keys(marks)
    .filter((key) => typeof marks[key] === 'string')
    .sort();
  return keys.length > 0 ? JSON.stringify(Object.fromEntries(keys.map((key) => [key, marks[key]]))) : undefined;
}

/** The annotation keys that one entry of `managedFields` owns. */
export const managedAnnotations = (entry: unknown): string[] =>
  Object.keys(asRecord(valueAt(entry, ['fieldsV1', 'f:metadata', 'f:annotations'])))
    .filter((field) => field.startsWith('f:'))
    .map((field) => field.slice(2));

/** The API server updates `managedFields` before admission, so this counts the write under review. */
const isSentByUser = (object: KubeObject, key: string): boolean =>
  asArray(metadataOf(object).managedFields).some(
    (entry) => asRecord(entry).manager !== FIELD_MANAGER && managedAnnotations(entry).includes(key),
  ) || Object.hasOwn(lastApplied(object) ?? {}, key);

/** Whether we added the annotation, and the user has neither changed it nor put it in a manifest since. */
export function isOurs(object: KubeObject, key: string): boolean {
  const value = annotationOf(object, key);
  return value !== undefined && marksOf(object)[key] === value && !isSentByUser(object, key);
}
