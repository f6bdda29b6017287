import { slice, type Located } from '../model/located.js';
import { lazy } from '../model/memo.js';
import { parseYaml, SyntaxFault } from '../yaml/parse.js';
import { offsetOf, parseTrees } from '../yaml/tree.js';
import { EMBEDDED_YAML } from './allowance.js';
import { Unreadable } from './decode.js';
import type { Field } from './field.js';
import type { Reading } from './launch.js';

const ACTION = /\{\{[^{}\n]*\}\}/g;
const TEMPLATED = /\{[{%]|^[ \t]*\$/m;

/** The documents of YAML or JSON inside a string. Text that does not parse is noted, unless it is a template. */
export function embeddedDocuments(source: Located, reading: Reading): Field[] {
  const refusal = reading.allowance(source);
  if (refusal) {
    reading.unreadable.push(refusal);
    return [];
  }
  // YAML would read `{{ … }}` as a map, so a variable of the same length stands in.
  const text = source.text.replace(ACTION, (action) => '$'.padEnd(action.length, '_'));
  const documents = parseYaml(text, EMBEDDED_YAML);
  const spot = (offset: number) => {
    const { at } = slice(source, offset, offset);
    return source.derived ? { ...at, span: at.span ?? ([0, 0] as const) } : at;
  };
  if (documents instanceof SyntaxFault) {
    const at = { ...spot(documents.offset), sensitive: true };
    if (!TEMPLATED.test(source.text))
      reading.unreadable.push(new Unreadable(at, `is not valid YAML (${documents.message})`));
    return [];
  }
  const trees = lazy(() => parseTrees(text));
  return documents.flatMap((value, index) => {
    const locate: Field['locate'] = (path = []) => {
      const root = source.derived ? undefined : trees()[index];
      return spot(root ? offsetOf(text, root, path) : 0);
    };
    return value === null ? [] : { value, locate };
  });
}
