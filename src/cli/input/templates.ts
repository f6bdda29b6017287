import { existsSync } from 'node:fs';
import { parseYaml, SyntaxFault } from '../../yaml/parse.js';
import type { Document } from './documents.js';
import type { Source } from './sources.js';

const ACTION = /\{[{%][^{}\n]*[}%]\}/g;
const LINE_OF_ACTION = /^[ \t]*(?:\{[{%]|#@)/m;

/** A file under a chart's templates/ folder that holds an action. */
export function isChartTemplate({ file, text }: Source): boolean {
  const folder = /^(.*\/)?templates\//.exec(file);
  return folder !== null && text.includes('{{') && existsSync(`${folder[1] ?? ''}Chart.yaml`);
}

/**
 * Whether a document fails to parse because of Go, Jinja or shell template text. A broken manifest that merely
 * quotes `{{ … }}`, as alert rules do, is not one: it still fails with the actions blanked out.
 */
export function isTemplate({ text, source }: Document): boolean {
  if (LINE_OF_ACTION.test(text) || (text.includes('{{') && LINE_OF_ACTION.test(source.text.slice(0, 4096))))
    return true;
  const blanked = text
    .replace(ACTION, 'x')
    .replace(/^[ \t]*\$\{\w+\}[ \t]*\r?$/gm, '')
    .replace(/\$\{[^{}\n]*\}/g, 'x');
  return blanked !== text && !(parseYaml(blanked) instanceof SyntaxFault);
}
