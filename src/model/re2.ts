import { createRequire } from 'node:module';
import type * as Re2 from 're2js';

/** Go's regular expressions, loaded by the first rule that needs them. */
export const loadRe2 = (): typeof Re2 => createRequire(import.meta.url)('re2js') as typeof Re2;
