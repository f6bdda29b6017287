/** Tells listeners of a change, synchronously. */
export class Topic<Args extends unknown[] = []> {
  readonly #listeners = new Set<(...args: Args) => void>();

  /** `listener` is called until `signal` ends. */
  subscribe(listener: (...args: Args) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener('abort', () => this.#listeners.delete(listener), { once: true });
  }

  publish(...args: Args): void {
    for (const listener of this.#listeners) listener(...args);
  }
}
