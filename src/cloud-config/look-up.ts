type Table<Value> = Readonly<Record<string, Value>>;

/** Go matches names with strings.EqualFold, for which the long s is an s. */
const fold = (name: string): string => name.toLowerCase().replaceAll('ſ', 's');

const indexes = new WeakMap<Table<unknown>, Map<string, [string, unknown]>>();

/** The entry for `name` in any letter case, under the table's own spelling. */
export function lookUp<Value>(table: Table<Value>, name: string): [string, Value] | undefined {
  const index = indexes.get(table) ?? new Map(Object.entries<unknown>(table).map((entry) => [fold(entry[0]), entry]));
  indexes.set(table, index);
  return index.get(fold(name)) as [string, Value] | undefined;
}
