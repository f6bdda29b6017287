/** Remembers results by key. It forgets them all past `limit`, since users choose the keys. */
export function memoize<Value>(compute: (key: string) => Value, limit = 4096): (key: string) => Value {
  const results = new Map<string, Value>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      if (results.size >= limit) results.clear();
      result = compute(key);
      results.set(key, result);
    }
    return result;
  };
}

export function lazy<Value>(compute: () => Value): () => Value {
  let result: Value | undefined;
  return () => (result ??= compute());
}
