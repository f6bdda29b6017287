import type { Path } from '../model/finding.js';
import type { Located, Location } from '../model/located.js';
import { asArray, asRecord, asString, valueAt } from '../model/object.js';

/** A value in an object, or in YAML that the object embeds. */
export interface Field {
  readonly value: unknown;
  /** Where the value stands, or the value at `path` below it. */
  locate(path?: Path): Location;
}

export const rootField = (value: unknown): Field => ({ value, locate: (path = []) => ({ path }) });

export const child = (parent: Field, ...path: Path): Field => ({
  value: valueAt(parent.value, path),
  locate: (below = []) => parent.locate([...path, ...below]),
});

export const itemsOf = (list: Field): Field[] => asArray(list.value).map((_, index) => child(list, index));

export const entriesOf = (map: Field): [string, Field][] =>
  Object.keys(asRecord(map.value)).map((key) => [key, child(map, key)]);

/** A string, number or boolean as text. */
export function textOf(field: Field): Located | undefined {
  const { value } = field;
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') return undefined;
  const at = field.locate();
  // A span means that the field is itself inside a string.
  return { text: String(value), at, derived: at.span !== undefined };
}

/** The content of a `TEXT_FILE`. */
export function contentIn(file: Field): Located | undefined {
  const content = textOf(child(file, 'text'));
  return content && { ...content, utf16: asString(child(file, 'utf16').value) };
}

/** The texts of a list, or the one text that stands for a list. */
export const textsOf = (field: Field): Located[] =>
  (Array.isArray(field.value) ? itemsOf(field) : [field]).flatMap((item) => textOf(item) ?? []);
