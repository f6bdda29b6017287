import { nearest } from '../model/text.js';
import { fullKey, type ControllerCatalog } from './catalog.js';
import type { Entry } from './schema.js';

export interface NearMiss {
  readonly provider: string;
  readonly key: string;
  readonly entry: Entry;
  /** Near enough to be a slip for this key, and not a newer key of a similar name. */
  readonly close: boolean;
}

const SLIP = 2;
const DISTINCTIVE_NAME = 16;
const KUBERNETES_DOMAIN = /^$|(?:kubernetes|k8s)\.io\/$/;

const nameOf = (key: string): string => key.slice(key.indexOf('/') + 1).toLowerCase();
const domainOf = (key: string): string => key.slice(0, key.indexOf('/') + 1);

/** Clouds that we do not model use keys a few edits from ours: `oci-load-balancer-internal`. */
const sameVendor = (a: string, b: string): boolean =>
  nameOf(a).slice(0, 3) === nameOf(b).slice(0, 3) || nearest(nameOf(a), [nameOf(b)], 1) !== undefined;

/** Every key of the catalogs, with the port number of `key` put in where one is wanted. */
function spell(key: string, catalogs: readonly ControllerCatalog[]): Map<string, Omit<NearMiss, 'close'>> {
  const port = /[1-9]\d{0,4}/.exec(nameOf(key))?.[0] ?? '<port>';
  const spellings = new Map<string, Omit<NearMiss, 'close'>>();
  for (const { data, provider } of catalogs) {
    for (const [template, entry] of Object.entries(data.annotations)) {
      const spelt = fullKey(data, template).replace('<port>', port);
      const known = spellings.get(spelt);
      const kept = known?.entry.security ? known : { provider, key: spelt, entry };
      const mistakes = [...(known?.entry.mistakes ?? []), ...(entry.mistakes ?? [])];
      spellings.set(spelt, known ? { ...kept, entry: { ...kept.entry, mistakes } } : kept);
    }
  }
  return spellings;
}

/** The catalogued key that an unknown one was meant to be. `prefix` is the catalog prefix that it has, if any. */
export function findNearMiss(
  key: string,
  prefix: string | undefined,
  catalogs: readonly ControllerCatalog[],
): NearMiss | undefined {
  const spellings = spell(key, catalogs);
  const all = [...spellings.values()];
  const slip = spellings.get(nearest(key, spellings.keys(), SLIP) ?? '');
  const name = nameOf(key);
  const close =
    all.find(({ entry }) => entry.mistakes?.includes(key)) ??
    (slip && (prefix !== undefined || sameVendor(key, slip.key)) ? slip : undefined) ??
    (name.length >= DISTINCTIVE_NAME && KUBERNETES_DOMAIN.test(domainOf(key))
      ? all.find((spelling) => nameOf(spelling.key) === name)
      : undefined);
  if (close) return { ...close, close: true };
  if (prefix === undefined) return undefined;
  const limit = Math.max(SLIP, Math.floor((key.length - prefix.length) / 3));
  const similar = spellings.get(nearest(key, spellings.keys(), limit) ?? '');
  return similar && { ...similar, close: false };
}
