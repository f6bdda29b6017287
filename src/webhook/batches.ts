/** No answer waits longer for the reviews after it. */
const LONGEST_BATCH_MS = 2;

/** Past this, jobs run at once, which keeps more from being read. */
const MOST_WAITING = 32;

export type Batcher = <Result>(job: () => Result) => Promise<Result>;

/**
 * Runs the jobs that arrive together one after another, and only then gives their results. Reading, judging and
 * answering each review in turn empties the processor's caches.
 */
export function createBatcher(): Batcher {
  const waiting: (() => void)[] = [];
  let next: NodeJS.Immediate | undefined;

  function runBatch(): void {
    clearImmediate(next);
    const deadline = performance.now() + LONGEST_BATCH_MS;
    do waiting.shift()?.();
    while (waiting.length > 0 && performance.now() < deadline);
    next = waiting.length > 0 ? setImmediate(runBatch) : undefined;
  }

  return (job) =>
    new Promise((resolve) => {
      // What a job throws rejects the inner promise.
      waiting.push(() => resolve(new Promise((settle) => settle(job()))));
      if (waiting.length >= MOST_WAITING) runBatch();
      else next ??= setImmediate(runBatch);
    });
}
