import { lazy, memoize } from '../model/memo.js';
import type { ControllerCatalog, Match } from './catalog.js';
import { createNearMissFinder, type NearMiss } from './near-miss.js';

export interface KeyInfo {
  /** By controller id. Empty for a key that no controller reads. */
  readonly readers: ReadonlyMap<string, Match>;
  /** The providers that read the key, own its prefix or have a key that it misspells. */
  readonly providers: readonly string[];
  readonly nearMiss: NearMiss | undefined;
}

export type KeyIndex = (key: string) => KeyInfo;

/** The API server's limit: a DNS name, a slash and 63 characters. */
const LONGEST_KEY = 317;
const UNRELATED: KeyInfo = { readers: new Map(), providers: [], nearMiss: undefined };

/** Looks an annotation key up in every catalog. */
export function createKeyIndex(catalogs: readonly ControllerCatalog[]): KeyIndex {
  // A near miss keeps the first or the last letters of some key, which rules most other keys out at little cost.
  const ends = (key: string): string[] => [key.slice(0, 6).toLowerCase(), key.slice(-6).toLowerCase()];
  const knownEnds = lazy(
    () =>
      new Set(
        catalogs.flatMap(({ data, templates }) =>
          [...templates.keys(), ...Object.values(data.annotations).flatMap((entry) => entry.mistakes ?? [])].flatMap(
            ends,
          ),
        ),
      ),
  );

  const anyFinder = lazy(() => createNearMissFinder(catalogs));
  const finderOf = memoize((id) => createNearMissFinder(catalogs.filter(({ provider }) => provider === id)));

  function unknown(key: string): KeyInfo {
    const folded = key.toLowerCase();
    for (const { data, provider } of catalogs) {
      const prefix = data.ownPrefixes.find((own) => folded.startsWith(own));
      if (prefix === undefined) continue;
      return { ...UNRELATED, providers: [provider], nearMiss: finderOf(provider)(key, prefix) };
    }
    const nearMiss = ends(key).some((end) => knownEnds().has(end)) ? anyFinder()(key, undefined) : undefined;
    if (!nearMiss) return UNRELATED;
    const sharers = catalogs.filter(({ templates }) => templates.has(nearMiss.key)).map(({ provider }) => provider);
    return { ...UNRELATED, providers: [...new Set([nearMiss.provider, ...sharers])], nearMiss };
  }

  const lookUp = memoize((key): KeyInfo => {
    const readers = new Map<string, Match>();
    const providers = new Set<string>();
    for (const catalog of catalogs) {
      const match = catalog.match(key);
      if (!match) continue;
      readers.set(catalog.data.controller, match);
      providers.add(catalog.provider);
    }
    return readers.size > 0 ? { readers, providers: [...providers], nearMiss: undefined } : unknown(key);
  });

  return (key) => (key.length > LONGEST_KEY ? UNRELATED : lookUp(key));
}
