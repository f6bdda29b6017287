import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** Several loops may each take a slice between the steps of one review. */
const SLICE_MS = 0.25;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** Visits every item, and lets reviews in after each slice of time. */
export async function inSlices<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  let started = performance.now();
  for (const item of items) {
    visit(item);
    if (performance.now() - started < SLICE_MS) continue;
    // A review that is read in the first turn is judged at its end, after whatever was scheduled before it.
    await nextTurn();
    await nextTurn();
    started = performance.now();
  }
}

/** Waits, but no longer than until `signal` ends. It never rejects. */
export const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

export function every(ms: number, tick: () => void, signal: AbortSignal): void {
  if (signal.aborted) return;
  const timer = setInterval(tick, ms);
  signal.addEventListener('abort', () => clearInterval(timer), { once: true });
}

/** Runs `work` again and again until `signal` ends. After a failure it backs off, with jitter. */
export async function persist(
  signal: AbortSignal,
  work: () => Promise<void>,
  onFailure: (error: unknown) => void,
): Promise<void> {
  const ended = (): boolean => signal.aborted;
  for (let delay = FIRST_RETRY_MS; !ended();) {
    try {
      await work();
      delay = FIRST_RETRY_MS;
    } catch (error) {
      if (ended()) return;
      onFailure(error);
      await pause(delay * (0.5 + Math.random() / 2), signal);
      delay = Math.min(delay * 2, LONGEST_RETRY_MS);
    }
  }
}

/** Wakes a loop. Any number of rings while the loop is busy make one more pass, and so does the start. */
export class Bell {
  #rung = true;
  #wake: (() => void) | undefined;

  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener('abort', this.ring, { once: true });
  }

  readonly ring = (): void => {
    this.#rung = true;
    this.#wake?.();
  };

  ringEvery(ms: number): void {
    every(ms, this.ring, this.signal);
  }

  /** Rejects once the signal has ended. */
  async wait(): Promise<void> {
    if (!this.#rung && !this.signal.aborted) await new Promise<void>((resolve) => (this.#wake = resolve));
    this.#rung = false;
    this.signal.throwIfAborted();
  }
}
