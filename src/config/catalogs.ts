import { createRequire } from 'node:module';
import type { Catalog } from '../catalog/schema.js';

/** The catalogs of policies/, as the build checked and compiled them. */
export const builtinCatalogs = (): Catalog[] => createRequire(import.meta.url)('#catalogs') as Catalog[];

export type Overlay = Pick<Catalog, 'controller' | 'annotations'>;

export function withOverlays(catalogs: readonly Catalog[], overlays: readonly Overlay[]): Catalog[] {
  return catalogs.map((catalog) => {
    const annotations = { ...catalog.annotations };
    for (const overlay of overlays.filter(({ controller }) => controller === catalog.controller)) {
      for (const [key, entry] of Object.entries(overlay.annotations)) {
        annotations[key.startsWith(catalog.prefix) ? key.slice(catalog.prefix.length) : key] = entry;
      }
    }
    return { ...catalog, annotations };
  });
}
