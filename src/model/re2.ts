import { createRequire } from 'node:module';
import type * as Re2 from 're2js';

/** Go's regular expressions, loaded by the first rule that needs them. */
export const loadRe2 = (): typeof Re2 => createRequire(import.meta.url)('re2js') as typeof Re2;

/** A user's pattern, which on RE2 cannot take more than linear time. Throws on look-around and back-references. */
export function linearPattern(source: string): { test(text: string): boolean; toString(): string } {
  const { RE2JS } = loadRe2();
  const compiled = RE2JS.compile(RE2JS.translateRegExp(source));
  return { test: (text) => compiled.test(text), toString: () => source };
}
