import type { Path } from './finding.js';

/** A parsed manifest or admitted object. Nothing about its shape is trusted. */
export type KubeObject = Readonly<Record<string, unknown>>;

export interface Resource {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace?: string;
  readonly name: string;
}

export const OUR_PREFIX = 'ccm-guard.dev/';

const NOTHING: KubeObject = Object.freeze({});

export const isRecord = (value: unknown): value is KubeObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asRecord = (value: unknown): KubeObject => (isRecord(value) ? value : NOTHING);

export const asArray = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** `Number` itself throws on a map that has the key `toString`. */
export const toNumber = (value: unknown): number => (typeof value === 'object' ? NaN : Number(value));

export const asStrings = (value: unknown): string[] => asArray(value).filter((item) => typeof item === 'string');

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const segment of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, segment)) return undefined;
    value = (value as Record<string | number, unknown>)[segment];
  }
  return value;
}

export const metadataOf = (object: KubeObject): KubeObject => asRecord(object.metadata);

export const annotationsOf = (object: KubeObject): KubeObject => asRecord(metadataOf(object).annotations);

/** Asking an object for a key that it lacks is slow when, as with annotations, few objects have the same keys. */
export const ownValue = (record: KubeObject, key: string): unknown =>
  Object.hasOwn(record, key) ? record[key] : undefined;

export const annotationOf = (object: KubeObject, key: string): string | undefined =>
  asString(ownValue(annotationsOf(object), key));

export const annotationPath = (key: string): Path => ['metadata', 'annotations', key];

export const isBeingDeleted = (object: KubeObject): boolean => Boolean(metadataOf(object).deletionTimestamp);

export function resourceOf(object: KubeObject): Resource {
  const metadata = metadataOf(object);
  const namespace = asString(metadata.namespace);
  return {
    apiVersion: asString(object.apiVersion) ?? '',
    kind: asString(object.kind) ?? '',
    ...(namespace && { namespace }),
    name: asString(metadata.name) ?? asString(metadata.generateName) ?? '',
  };
}

export const qualifiedName = ({ namespace, name }: Pick<Resource, 'namespace' | 'name'>): string =>
  namespace ? `${namespace}/${name}` : name;

/** The kind of the stand-in object for a file that is not YAML or JSON. It has the fields of a `Content`. */
export const TEXT_FILE = 'File';

export const textFile = (name: string, text: string, utf16?: string): KubeObject => ({
  apiVersion: `${OUR_PREFIX}v1`,
  kind: TEXT_FILE,
  metadata: { name },
  text,
  utf16,
});

/** Finds the document of a kind in one file, if there is exactly one. kubeadm reads such documents together. */
export type Siblings = (kind: string) => KubeObject | undefined;

export function siblingsAmong(documents: Iterable<unknown>): Siblings {
  const byKind = new Map<unknown, KubeObject | undefined>();
  for (const document of documents) {
    if (isRecord(document)) byKind.set(document.kind, byKind.has(document.kind) ? undefined : document);
  }
  return (kind) => byKind.get(kind);
}
