import type { Logger } from 'pino';
import { metadataOf, type KubeObject } from '../../model/object.js';
import { messageOf } from '../../model/text.js';
import { tolerate } from '../client.js';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 60_000;

/** False if there was nothing to write. A conflict means that a newer version is on its way to the cache. */
type Write = (key: string, cached: KubeObject) => Promise<boolean>;

interface Attempt {
  /** The version of the cached object that the write was made for. */
  readonly resourceVersion: unknown;
  readonly failures: number;
  /** Set if the write failed. */
  readonly retryAt?: number;
}

/** Writes to the objects of one cache. It knows which writes the cache has yet to show, and backs off per object. */
export class Writes {
  readonly #attempts = new Map<string, Attempt>();

  constructor(
    private readonly cache: ReadonlyMap<string, KubeObject>,
    private readonly log: Logger,
    private readonly wakeIn: (ms: number) => void,
  ) {}

  /** Forgets each write that the cache has caught up with. A failure lasts until a write succeeds. */
  catchUp(): void {
    for (const [key, { resourceVersion, retryAt }] of this.#attempts) {
      const object = this.cache.get(key);
      const seen = retryAt === undefined && object && metadataOf(object).resourceVersion !== resourceVersion;
      if (!object || seen) this.#attempts.delete(key);
    }
  }

  /** Whether the cache shows the outcome of every write so far. */
  get caughtUp(): boolean {
    return [...this.#attempts.values()].every(({ retryAt }) => retryAt !== undefined);
  }

  isDue(key: string): boolean {
    const attempt = this.#attempts.get(key);
    return !attempt || (attempt.retryAt ?? Infinity) <= Date.now();
  }

  /** `planned` has the objects, by key, as they were when the writes were decided on. */
  async send(planned: Iterable<readonly [string, KubeObject]>, atOnce: number, write: Write): Promise<void> {
    const queue = [...planned];
    const work = async (): Promise<void> => {
      for (let next; (next = queue.shift());) await this.#attempt(...next, write);
    };
    await Promise.all(Array.from({ length: atOnce }, work));
  }

  async #attempt(key: string, cached: KubeObject, write: Write): Promise<void> {
    const { resourceVersion } = metadataOf(cached);
    try {
      const wrote = await write(key, cached).catch(tolerate(404, 409));
      if (wrote === false) this.#attempts.delete(key);
      else this.#attempts.set(key, { resourceVersion, failures: 0 });
    } catch (error) {
      if (error instanceof Error && error.name === 'AbortError') throw error;
      const failures = this.#attempts.get(key)?.failures ?? 0;
      const delay = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      this.#attempts.set(key, { resourceVersion, failures: failures + 1, retryAt: Date.now() + delay });
      this.log.warn({ kind: cached.kind, object: key, cause: messageOf(error) }, 'cannot patch; will retry');
      this.wakeIn(delay);
    }
  }
}
