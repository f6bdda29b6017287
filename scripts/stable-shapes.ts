import { tokenizer, tokTypes } from 'acorn';

/**
 * On Node 20, an object literal that starts with a spread and adds a key gets a shape of its own each time. It is then
 * six times as slow to make, and slows whatever reads it. Spreading null first adds nothing, and keeps one shape.
 */
export function withStableShapes(code) {
  const parts = [];
  let [from, previous] = [0, undefined];
  for (const { type, start } of tokenizer(code, { ecmaVersion: 'latest' })) {
    if (type === tokTypes.ellipsis && previous === tokTypes.braceL) parts.push(code.slice(from, (from = start)));
    previous = type;
  }
  return [...parts, code.slice(from)].join('...null,');
}
