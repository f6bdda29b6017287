/** The entry for `name`, under its documented spelling. Go matches names with EqualFold, for which the long s is an s. */
export function lookUp<Value>(table: Readonly<Record<string, Value>>, name: string): [string, Value] | undefined {
  const folded = name.toLowerCase().replaceAll('ſ', 's');
  return Object.entries(table).find(([known]) => known.toLowerCase() === folded);
}
