/** Grows each part of each case in turn: a long value, many lines, many keys, many list items, many ports. */
import { textFile } from '../../src/model/object.js';
import { SAMPLES } from '../../test/support/malformed.js';

const isBranch = (value) => typeof value === 'object' && value !== null;

/** The last number of a text changed, or else its first word, so that copies differ. */
function varied(text, n) {
  const numbered = text.replace(/\d+(?=\D*$)/, String(n + 1));
  return /\d/.test(text) ? numbered : text.replace(/[a-z]\b/i, `$&${n}`);
}

function variedValue(value, n) {
  if (typeof value === 'number') return n + 1;
  if (!isBranch(value) || Array.isArray(value)) return typeof value === 'string' ? varied(value, n) : value;
  const differs = (key) => ['name', 'port', 'key', 'path', 'ip'].includes(key);
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, differs(key) ? variedValue(it, n) : it]));
}

const copies = (size, model, make) =>
  Array.from({ length: size / (JSON.stringify(make(1000) ?? model).length + 1) }, (_, n) => make(n));

/** By name, functions that give the value grown to about `size` characters. */
function growthsOf(value) {
  if (Array.isArray(value)) {
    const item = value.at(-1) ?? '';
    return {
      items: (size) => [...value, ...copies(size, item, (n) => variedValue(item, n))],
      'equal items': (size) => [...value, ...copies(size, item, () => item)],
    };
  }
  if (isBranch(value)) {
    return Object.fromEntries(
      Object.entries(value)
        .slice(-1)
        .map(([key, item]) => [
          'keys',
          (size) => ({ ...Object.fromEntries(copies(size, key, (n) => [varied(key, n), item])), ...value }),
        ]),
    );
  }
  if (typeof value !== 'string' || value === '') return {};
  const repeated = (parts, at, glue) => (size) =>
    parts.toSpliced(at, 0, copies(size, '', (n) => varied(parts[at], n)).join(glue)).join(glue);
  const lines = value.trimEnd().split('\n');
  if (lines.length > 1)
    return Object.fromEntries(lines.map((line, at) => [`lines ${line.match(/\W*\w*/)}`, repeated(lines, at, '\n')]));
  const [items, words] = [value.split(','), value.split(' ')];
  return {
    list: repeated(items, items.length - 1, ','),
    'equal list': (size) => value + `,${items.at(-1)}`.repeat(size / (items.at(-1).length + 1)),
    ...(words.length > 1 && { words: repeated(words, words.length - 1, ' ') }),
  };
}

const pathsIn = (value, path = []) => [
  [path, value],
  ...(isBranch(value) ? Object.entries(value).flatMap(([key, item]) => pathsIn(item, [...path, key])) : []),
];

const replaced = (value, [key, ...rest], item) =>
  key === undefined
    ? item
    : Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value?.[key], rest, item) });

function withManyPorts(object, size) {
  const ports = object.spec?.ports;
  return Array.isArray(ports) ? replaced(object, ['spec', 'ports'], growthsOf(ports).items(size)) : object;
}

/** One for each field, way of growing it and file of cases. `grow(size)` gives the object and its stored self. */
export function everyGrowth() {
  const found = new Map();
  for (const sample of SAMPLES) {
    const object = sample.objects.at(-1) ?? textFile(sample.file, sample.input);
    const [old] = sample.stored;
    for (const [path, value] of pathsIn(object)) {
      if (/^(?:apiVersion|kind)?$/.test(path.join())) continue;
      for (const [way, grown] of Object.entries(growthsOf(value))) {
        const name = `${sample.title.split(':')[0]}: ${path.join('.').replace(/\b\d+\b/g, '#')}, ${way}`;
        // What is read for each port shows only with many ports.
        const ported = (it, size) => (/list$/.test(way) && path[1] === 'annotations' ? withManyPorts(it, size) : it);
        const grow = (size) => [object, old].map((it) => it && ported(replaced(it, path, grown(size)), size));
        if (!found.has(name)) found.set(name, { name, sample, grow });
      }
    }
  }
  return [...found.values()];
}
