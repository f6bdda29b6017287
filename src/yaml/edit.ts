import { SCALAR_STYLE } from 'js-yaml';
import type { Path } from '../model/finding.js';
import { asArray } from '../model/object.js';
import { parseYaml } from './parse.js';
import { findPlace, isQuoted, type Pair, type Place, type YamlNode } from './tree.js';

/** Replaces the text from `start` up to `end`. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function spliced(text: string, splices: readonly Splice[], from = 0, to = text.length): string {
  let result = '';
  let position = from;
  for (const splice of splices) {
    result += text.slice(position, splice.start) + splice.text;
    position = splice.end;
  }
  return result + text.slice(position, to);
}

export const byStart = (a: Splice, b: Splice): number => a.start - b.start || a.end - b.end;

const isInline = ({ scalar, start }: YamlNode): boolean =>
  scalar !== undefined && start >= 0 && (isQuoted(scalar) || scalar.style === SCALAR_STYLE.PLAIN);

const SIMPLE = /^[A-Za-z][\w./-]*$/;

/** Edits one document as text, so that comments, order, quoting and line ends stay. */
export class YamlEditor {
  readonly #newline: string;

  constructor(
    private readonly text: string,
    private readonly root: YamlNode,
  ) {
    this.#newline = text.includes('\r\n') ? '\r\n' : '\n';
  }

  /** A one-line scalar under a key or in a list, or a new key of a map; never through an anchor or alias. */
  allows(path: Path): boolean {
    const { node, pair, found, shared } = findPlace(this.root, path);
    if (shared) return false;
    return found ? isInline(node) : node.pairs !== undefined || (node.start < 0 && pair !== undefined);
  }

  textAt(path: Path): string {
    const { node } = findPlace(this.root, path);
    return this.text.slice(node.start, node.end);
  }

  has(path: Path): boolean {
    return findPlace(this.root, path).found;
  }

  set(path: Path, value: string): Splice {
    return this.#replace(findPlace(this.root, path).node, value);
  }

  rename(path: Path, name: string): Splice {
    const { pair, node } = findPlace(this.root, path);
    return this.#replace(pair?.key ?? node, name);
  }

  /** A comment on the same line is kept. */
  remove(path: Path): Splice {
    const place = findPlace(this.root, path);
    const { node, pair, parent } = place;
    const [start, end] = [pair?.key.start ?? node.start, node.end ?? node.start];
    if (parent?.flow) return this.#removeFromFlow(place, start, end);
    const lineEnd = this.#lineEnd(end);
    const comment = this.text.slice(end, lineEnd).indexOf('#');
    if (comment >= 0) return { start, end: end + comment, text: '' };
    return { start: this.#lineStart(start), end: Math.min(lineEnd + this.#newline.length, this.text.length), text: '' };
  }

  /** Adds keys that share a parent path, creating the part of that path that is missing. */
  add(parentPath: Path, entries: readonly (readonly [string, string])[]): Splice {
    const { node, pair } = findPlace(this.root, parentPath);
    const depth = parentPath.findIndex((_, index) => !this.has(parentPath.slice(0, index + 1)));
    const missing = depth < 0 ? [] : parentPath.slice(depth).map(String);
    const [first] = node.pairs ?? [];
    if (node.flow) {
      const pairs = entries.map((entry) => entry.map((text) => JSON.stringify(text)).join(': ')).join(', ');
      const text = missing.reduceRight((inner, key) => `${JSON.stringify(key)}: {${inner}}`, pairs);
      const start = first?.key.start ?? node.start + 1;
      const gap = /\r?\n[ \t]*$/.exec(this.text.slice(node.start, start))?.[0] ?? ' ';
      return { start, end: start, text: first ? `${text},${gap}` : text };
    }
    // A key with no value, such as a bare `annotations:`, stands for an empty map.
    const key = (first ?? pair)?.key.start ?? 0;
    const indent = key - this.#lineStart(key) + (first ? 0 : 2);
    const lines = [
      ...missing.map((name, level) => `${'  '.repeat(level)}${this.#plain(name)}:`),
      ...entries.map(([name, value]) => `${'  '.repeat(missing.length)}${this.#plain(name)}: ${JSON.stringify(value)}`),
    ].map((line) => ' '.repeat(indent) + line);
    const after = first ? node.pairs?.findLast(({ value }) => isInline(value))?.value.end : key;
    if (after !== undefined) {
      const start = this.#lineEnd(after);
      return { start, end: start, text: lines.map((line) => this.#newline + line).join('') };
    }
    const start = this.#lineStart(key);
    return { start, end: start, text: lines.map((line) => line + this.#newline).join('') };
  }

  #removeFromFlow({ parent, pair }: Place, start: number, end: number): Splice {
    const pairs: readonly (Pair | undefined)[] = parent?.pairs ?? [];
    const next = pairs[pairs.indexOf(pair) + 1];
    if (next) return { start, end: next.key.start, text: '' };
    const comma = pairs.length > 1 ? this.text.lastIndexOf(',', start) : start;
    return { start: comma, end, text: '' };
  }

  #replace({ start, end = start, scalar }: YamlNode, value: string): Splice {
    if (scalar?.style === SCALAR_STYLE.SINGLE_QUOTED && !value.includes('\n'))
      return { start, end, text: `'${value.replaceAll("'", "''")}'` };
    return { start, end, text: scalar && isQuoted(scalar) ? JSON.stringify(value) : this.#plain(value) };
  }

  #plain(value: string): string {
    return SIMPLE.test(value) && asArray(parseYaml(value))[0] === value ? value : JSON.stringify(value);
  }

  #lineStart(offset: number): number {
    return this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  /** Before the line break. */
  #lineEnd(offset: number): number {
    const end = this.text.indexOf(this.#newline, offset);
    return end < 0 ? this.text.length : end;
  }
}
