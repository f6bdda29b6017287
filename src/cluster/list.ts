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

/** One consistent list of a type in all namespaces. Each page is sized by the objects of the page before. */
export async function* listPages(
  client: Client,
  type: ResourceType,
  selectors: Selectors = {},
  pageBytes = PAGE_BYTES,
): AsyncGenerator<Page> {
  const { apiVersion, kind } = type;
  const query = new URLSearchParams({ ...selectors, limit: String(FIRST_LIMIT) });
  for (;;) {
    const text = await client.text(`${pathOf(type)}?${query.toString()}`);
    const list = asRecord(JSON.parse(text));
    const items = asArray(list.items).map((item) => ({ apiVersion, kind, ...asRecord(item) }));
    yield { items, resourceVersion: asString(metadataOf(list).resourceVersion) ?? '' };
    const next = asString(metadataOf(list).continue);
    if (!next) return;
    query.set('continue', next);
    query.set('limit', String(Math.ceil((pageBytes * (items.length || 1)) / text.length)));
  }
}
