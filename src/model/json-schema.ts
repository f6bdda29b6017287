import { createRequire } from 'node:module';
import type { Ajv, Options } from 'ajv';

/** ajv takes as long to load as the rest of a run, so it is loaded by the first rule that needs it. */
export function createAjv(options: Options): Ajv {
  const ajv = createRequire(import.meta.url)('ajv') as { Ajv: typeof Ajv };
  return new ajv.Ajv(options);
}
