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

type Spelling = Omit<NearMiss, 'close'>;

/** Every key of the catalogs, placeholders and all. */
function spell(catalogs: readonly ControllerCatalog[]): Spelling[] {
  const spellings = new Map<string, Spelling>();
  for (const { data, provider } of catalogs) {
    for (const [template, entry] of Object.entries(data.annotations)) {
      const spelt = fullKey(data, template);
      const known = spellings.get(spelt);
      const kept = known?.entry.security ? known : { provider, key: spelt, entry };
      const mistakes = [...(known?.entry.mistakes ?? []), ...(entry.mistakes ?? [])];
      spellings.set(spelt, known ? { ...kept, entry: { ...kept.entry, mistakes } } : kept);
    }
  }
  return [...spellings.values()];
}

/** The catalogued key that an unknown one was meant to be. `prefix` is the catalog prefix that it has, if any. */
export type NearMissFinder = (key: string, prefix: string | undefined) => NearMiss | undefined;

export function createNearMissFinder(catalogs: readonly ControllerCatalog[]): NearMissFinder {
  const all = spell(catalogs);
  const names = all.map(({ key }) => nameOf(key));
  const mistakes = all.flatMap(({ entry }, index) => entry.mistakes?.map((key) => [key, index] as const) ?? []);
  const mistaken = new Map(mistakes.reverse());
  const aroundPort = all.map(({ key }) => key.split('<port>') as [string, string?]);

  return (key, prefix) => {
    const name = nameOf(key);
    const port = /[1-9]\d{0,4}/.exec(name)?.[0] ?? '<port>';
    const keys = aroundPort.map(([before, after]) => (after === undefined ? before : before + port + after));
    const at = (index = -1): Spelling | undefined => all[index] && { ...all[index], key: keys[index] ?? '' };
    const within = (limit: number) => at(keys.indexOf(nearest(key, keys, limit) ?? ''));
    const slip = within(SLIP);
    const close =
      at(mistaken.get(key)) ??
      (slip && (prefix !== undefined || sameVendor(key, slip.key)) ? slip : undefined) ??
      (name.length >= DISTINCTIVE_NAME && KUBERNETES_DOMAIN.test(domainOf(key))
        ? (at(names.indexOf(name)) ?? at(names.indexOf(name.replace(port, '<port>'))))
        : undefined);
    if (close) return { ...close, close: true };
    if (prefix === undefined) return undefined;
    const similar = within(Math.max(SLIP, Math.floor((key.length - prefix.length) / 3)));
    return similar && { ...similar, close: false };
  };
}
