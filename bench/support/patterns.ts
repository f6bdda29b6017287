/** Finds every regular expression of ours, and the text on which each works longest. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { builtinCatalogs } from '../../src/config/catalogs.js';
import { ROOT } from '../../test/support/cli.js';
import { cpuSpentOn } from './measure.js';

function literalsIn(file) {
  const found = [];
  const visit = (node) => {
    const [, source, flags] = (ts.isRegularExpressionLiteral(node) && /^\/(.*)\/(\w*)$/s.exec(node.text)) || [];
    if (source) found.push({ file, pattern: new RegExp(source, flags) });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(join(ROOT, file), 'utf8'), ts.ScriptTarget.Latest));
  return found;
}

const statedIn = (value) =>
  Object.entries(value).flatMap(([key, item]) => {
    if (key === 'pattern' && typeof item === 'string') return [item];
    return typeof item === 'object' && item ? statedIn(item) : [];
  });

/** The literals of src/ and the patterns of the catalogs. */
export const everyPattern = () => [
  ...globSync('src/**/*.ts', { cwd: ROOT }).flatMap(literalsIn),
  ...builtinCatalogs().flatMap(({ controller, annotations }) =>
    [...new Set(statedIn(annotations))].map((source) => ({
      file: `policies/${controller}.yaml`,
      pattern: new RegExp(source, 'u'),
    })),
  ),
];

const SYNTAX = /\(\?(?:[:=!]|<[=!]|<\w+>)|\{[\d,]+\}|\\[bB\d]|[()|*+?^$]/y;
const ATOM = new RegExp(`${SYNTAX.source}|(\\[(?:\\\\.|[^\\]\\\\])*\\]|\\\\[pP]\\{\\w+\\}|\\\\u\\w{4}|\\\\.|.)`, 'gs');
const ALPHABET = [...'a0 \n-A_./,=:"\'\\{}$#\t\r', ...Array.from({ length: 128 }, (_, n) => String.fromCharCode(n))];

/** For each character, class or escape of the pattern in turn, characters that it matches. */
const atomsOf = ({ source, flags }) =>
  Array.from(source.matchAll(ATOM), ([, atom]) => atom && new RegExp(atom, flags.replace(/[gy]/, '')))
    .filter(Boolean)
    .map((atom) => ALPHABET.filter((character) => atom.test(character)));

/** `[start, part]`: a start that leads some way into the pattern, and a part to repeat. */
function trialsOf(pattern) {
  const atoms = atomsOf(pattern);
  const spelt = (from, to) => atoms.slice(Math.max(0, from), to).reduce((text, [first = '']) => text + first, '');
  const trials = new Map();
  for (const [at, characters] of atoms.entries()) {
    const parts = [...characters.slice(0, 4), ...[2, 3, 4].map((length) => spelt(at, at + length)), spelt(0, at + 1)];
    for (const start of ['', spelt(0, at), spelt(0, 1), spelt(at - 1, at), spelt(at - 2, at)])
      for (const part of parts.filter(Boolean)) trials.set(`${start}\0${part}`, [start, part]);
  }
  return [...trials.values()];
}

function cpuFor(pattern, [start, part], end, length) {
  const text = start + part.repeat(length / part.length) + end;
  pattern.lastIndex = 0;
  return cpuSpentOn(() => (pattern.global ? text.replace(pattern, '') : pattern.test(text)));
}

/** The CPU milliseconds on `length` characters, for the trials that are slowest on 2,000. */
export function worstCase(pattern, length) {
  const trials = trialsOf(pattern).flatMap((trial) => ['', '\0!', '\n\0'].map((end) => ({ trial, end })));
  const timed = (size) => (each) => ({ ...each, ms: cpuFor(pattern, each.trial, each.end, size) });
  const slowest = (list, count) => list.sort((a, b) => b.ms - a.ms).slice(0, count);
  const [suspect] = slowest(slowest(trials.map(timed(2000)), 8).map(timed(8000)), 1);
  // Sixteen milliseconds here would be sixteen seconds on 256 KiB.
  if (!suspect || suspect.ms > 16) return suspect && { ...suspect, ms: suspect.ms * (length / 8000) ** 2 };
  return timed(length)(suspect);
}
