import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import { asRecord, asString, metadataOf, qualifiedName, resourceOf, type KubeObject } from '../model/object.js';
import { ApiError, isStatus, type Client } from './client.js';
import { FailureLog } from './failure-log.js';
import { listPages, type Selectors } from './list.js';
import { inSlices, pause, persist } from './pacing.js';
import { pathOf, type ResourceType } from './resources.js';
import { Topic } from './topic.js';

/** The API server ends each watch after this long, so the client's longer limit on silence finds a dead one. */
const WATCH_SECONDS = 20;
const SHORTEST_WATCH_MS = 250;

type Status = 'fresh' | 'stale' | 'refused';

/**
 * Follows one type in all namespaces, and lists it anew after any failure. client-node's own informer caches whole
 * objects, stops at the first error, and never notices a silent watch (its cache.js doneHandler, and watch.js).
 */
export class Informer<Item> {
  /** `item` is undefined when the object is gone. A relist repeats the objects that did not change. */
  readonly changes = new Topic<[key: string, item: Item | undefined, old: Item | undefined]>();
  /** `fresh` or `settled` has changed. */
  readonly freshness = new Topic();
  readonly #items = new Map<string, Item>();
  #status: Status = 'stale';
  #staleSince: number | undefined = Date.now();
  #resourceVersion: string | undefined;

  /** `keep` gives what is cached of an object; undefined leaves it out. */
  constructor(
    readonly type: ResourceType,
    private readonly keep: (object: KubeObject) => Item | undefined,
    private readonly selectors: Selectors = {},
  ) {}

  /** By `namespace/name`, or by name. Complete only while `fresh`. */
  get items(): ReadonlyMap<string, Item> {
    return this.#items;
  }

  /** A whole list has been read, and the watch has not failed since. */
  get fresh(): boolean {
    return this.#status === 'fresh';
  }

  /** Fresh, or not to be had: RBAC forbids the type, or it is not served. */
  get settled(): boolean {
    return this.#status !== 'stale';
  }

  get staleSince(): number | undefined {
    return this.#staleSince;
  }

  run(unbound: Client, log: Logger, signal: AbortSignal): Promise<void> {
    const client = unbound.until(signal);
    const failures = new FailureLog(log, `follow ${this.type.plural}`);
    const follow = async (): Promise<void> => {
      if (this.#resourceVersion === undefined) await this.#list(client);
      failures.succeeded();
      await Promise.all([this.#watch(client), pause(SHORTEST_WATCH_MS, signal)]);
    };
    return persist(signal, follow, (error) => {
      failures.failed(error);
      this.#resourceVersion = undefined;
      this.#setStatus(isStatus(error, 403, 404) ? 'refused' : 'stale');
    });
  }

  async #list(client: Client): Promise<void> {
    const gone = new Set(this.#items.keys());
    let resourceVersion = '';
    for await (const page of listPages(client, this.type, this.selectors)) {
      await inSlices(page.items, (object) => gone.delete(this.#store(object)));
      ({ resourceVersion } = page);
    }
    await inSlices(gone, (key) => this.#set(key, undefined));
    this.#resourceVersion = resourceVersion;
    this.#setStatus('fresh');
  }

  async #watch(client: Client): Promise<void> {
    const query = new URLSearchParams({
      ...this.selectors,
      watch: 'true',
      allowWatchBookmarks: 'true',
      resourceVersion: this.#resourceVersion ?? '',
      timeoutSeconds: String(WATCH_SECONDS),
    });
    const response = await client.open(`${pathOf(this.type)}?${query.toString()}`);
    let partial = '';
    for await (const chunk of response.setEncoding('utf8') as AsyncIterable<string>) {
      const [first = '', ...others] = chunk.split('\n');
      const lines = [partial + first, ...others];
      partial = lines.pop() ?? '';
      await inSlices(lines, (line) => this.#handle(asRecord(JSON.parse(line))));
      // A burst of events comes as many short chunks, none of which fills a slice.
      await nextTurn();
    }
  }

  #handle(event: KubeObject): void {
    const object = asRecord(event.object);
    if (event.type === 'ERROR') throw new ApiError(Number(object.code), asString(object.message) ?? 'the watch failed');
    if (event.type === 'DELETED') this.#set(qualifiedName(resourceOf(object)), undefined);
    else if (event.type !== 'BOOKMARK') this.#store(object);
    this.#resourceVersion = asString(metadataOf(object).resourceVersion);
  }

  #store(object: KubeObject): string {
    const key = qualifiedName(resourceOf(object));
    this.#set(key, this.keep(object));
    return key;
  }

  #set(key: string, item: Item | undefined): void {
    const old = this.#items.get(key);
    if (item === undefined) this.#items.delete(key);
    else this.#items.set(key, item);
    if (item !== old) this.changes.publish(key, item, old);
  }

  #setStatus(status: Status): void {
    if (status === this.#status) return;
    this.#status = status;
    this.#staleSince = status === 'fresh' ? undefined : (this.#staleSince ?? Date.now());
    this.freshness.publish();
  }
}
