import { createRequire } from 'node:module';
import type { Catalog } from '../catalog/schema.js';

/** The catalogs of policies/, as the build checked and compiled them. */
export const builtinCatalogs = (): Catalog[] => createRequire(import.meta.url)('#catalogs') as Catalog[];
