const BATCH_CHARACTERS = 64 * 1024;

/** The same items, made a batch at a time. Reading, parsing and judging each in turn empties the processor's caches. */
export function* readAhead<Item>(items: Iterable<Item>, textOf: (item: Item) => string): Iterable<Item> {
  const batch: Item[] = [];
  let characters = 0;
  for (const item of items) {
    batch.push(item);
    if ((characters += textOf(item).length) < BATCH_CHARACTERS) continue;
    yield* batch.splice(0);
    characters = 0;
  }
  yield* batch;
}
