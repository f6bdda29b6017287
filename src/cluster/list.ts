import { asArray, asRecord, asString, metadataOf, type KubeObject } from '../model/object.js';
import type { Client } from './client.js';
import { pathOf, type ResourceType } from './resources.js';

export type Selectors = Readonly<Partial<Record<'labelSelector' | 'fieldSelector', string>>>;

export interface Page {
  /** Each has its `apiVersion` and `kind`, which the API server leaves out of a list. */
  readonly items: readonly KubeObject[];
  readonly resourceVersion: string;
}

/** About a millisecond of JSON.parse, which is how long a review may have to wait. */
const PAGE_BYTES = 192 * 1024;
const FIRST_LIMIT = 10;

/** A page is given up at this many times the size that was meant: small ConfigMaps may be followed by huge ones. */
const MOST_OVERSHOOT = 16;

async function readPage(client: Client, path: string, mostBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of (await client.open(path)) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > mostBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** One consistent list of a type in all namespaces. Each page is sized by the objects of the page before. */
export async function* listPages(
  client: Client,
  type: ResourceType,
  selectors: Selectors = {},
  pageBytes = PAGE_BYTES,
): AsyncGenerator<Page> {
  const { apiVersion, kind } = type;
  let limit = FIRST_LIMIT;
  for (let next: string | undefined = ''; next !== undefined;) {
    const query = new URLSearchParams({ ...selectors, limit: String(limit), continue: next }).toString();
    const body = await readPage(client, `${pathOf(type)}?${query}`, limit > 1 ? pageBytes * MOST_OVERSHOOT : Infinity);
    if (!body) {
      limit = Math.ceil(limit / MOST_OVERSHOOT);
      continue;
    }
    const list = asRecord(JSON.parse(body.toString()));
    const items = asArray(list.items).map((item) => ({ apiVersion, kind, ...asRecord(item) }));
    yield { items, resourceVersion: asString(metadataOf(list).resourceVersion) ?? '' };
    const token = asString(metadataOf(list).continue);
    next = token === '' ? undefined : token;
    limit = Math.ceil((pageBytes * (items.length || 1)) / body.length);
  }
}
