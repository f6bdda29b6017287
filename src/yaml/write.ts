import { dump } from 'js-yaml';

/** Strings that any YAML version could read as something else are quoted. */
export const toYaml = (value: unknown): string =>
  dump(value, { noRefs: true, skipInvalid: true, lineWidth: -1, quoteStyle: 'double' });
