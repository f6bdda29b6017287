import compiled from '#catalogs' with { type: 'json' };
import type { Catalog, Entry } from '../catalog/schema.js';
import { isRecord } from '../model/object.js';

export const builtinCatalogs = (): Catalog[] => compiled;

export type Overlay = Pick<Catalog, 'controller' | 'annotations'>;

/** Our own patterns are measured to be linear. A user's may not be. */
const withLinearPatterns = (entry: Entry): Entry =>
  JSON.parse(JSON.stringify(entry), (_key, value: unknown) =>
    isRecord(value) && 'pattern' in value ? { ...value, linear: true } : value,
  ) as Entry;

export function withOverlays(catalogs: readonly Catalog[], overlays: readonly Overlay[]): Catalog[] {
  return catalogs.map((catalog) => {
    const annotations = { ...catalog.annotations };
    for (const overlay of overlays.filter(({ controller }) => controller === catalog.controller)) {
      for (const [key, entry] of Object.entries(overlay.annotations)) {
        annotations[key.startsWith(catalog.prefix) ? key.slice(catalog.prefix.length) : key] =
          withLinearPatterns(entry);
      }
    }
    return { ...catalog, annotations };
  });
}
