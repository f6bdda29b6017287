/** Seeded damage to sound input: to a parsed value, or to its text. */

/** Keys that every JavaScript object seems to have, or that mean something to YAML, JSON Patch or JSON Schema. */
const ODD_KEYS = [
  '__proto__',
  'constructor',
  'prototype',
  'toString',
  'valueOf',
  'length',
  '',
  '0',
  '<<',
  'a/~b',
  '$ref',
];

const ODD_TEXTS = [
  ...ODD_KEYS,
  ...[' ', '\n', '\r', '\t', '\0', '\uFEFF', '\uD800', '\u001B[2J', 'İß', '😀', '%', '%zz', '$&', '\\', '"', "'"],
  ...[',', ',,', '=', ':', '::', '/', '.', '-', '--', '*', '#', ';', '(', '[', ']', '{', '}', '{{', '${A}', '$(A)'],
  ...['<port>', '<1>', '+', '?', '.nan', '.inf', '0000-00-00', '\\\n'],
  ...['-1', '1e999', '99999999999999999999', '0x', 'NaN', 'null', 'true', '[]', '{}', '[null]', '{"a":null}', '/0'],
  ...['{"toString":0}', '{"__proto__":{"a":0}}', 'constructor=1', '&a ', '*a', '!!binary ', '? ', '- ', '|', '\n---\n'],
];

const ODD_VALUES = [null, true, false, 0, -1, 1.5, 65_536, 1e300, [], {}, [null], [[]], [{}], [0], { toString: 0 }];

const isBranch = (value) => typeof value === 'object' && value !== null;

/** Each `[parent, key]` under a value. */
const slotsOf = (value) =>
  isBranch(value) ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]) : [];

const put = (parent, key, value) =>
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });

export function damageText(random, text) {
  const pieces = text.split(random.pick([/(?<=\n)/, /\b/, /\b/, /(?<=[,=:/ ])/]));
  const at = random.int(0, pieces.length - 1);
  const piece = pieces[at] ?? '';
  const odd = random.pick(ODD_TEXTS);
  const edits = [
    () => pieces.with(at, ''),
    () => pieces.with(at, odd),
    () => pieces.with(at, odd + piece),
    () => pieces.with(at, piece.repeat(random.int(2, 40))),
    () => pieces.with(at, piece.toUpperCase()),
    () => pieces.with(at, random.pick(pieces)),
    () => pieces.with(at, piece.slice(1)),
    () => pieces.slice(0, at),
  ];
  return pieces.length > 0 ? random.pick(edits)().join('') : odd;
}

/** A copy with one to three faults. `donor` lends values that are sound somewhere else. */
export function damageValue(random, sound, donor = sound) {
  const root = JSON.parse(JSON.stringify([sound]));
  const borrowed = () => {
    const [parent, key] = random.pick(slotsOf([donor]));
    return [key, structuredClone(parent[key])];
  };
  const odd = () => structuredClone(random.pick(random.chance(0.5) ? ODD_VALUES : ODD_TEXTS));
  for (let left = random.int(1, 3); left > 0; left--) {
    const [parent, key] = random.pick(slotsOf(root[0])) ?? [root, '0'];
    const value = parent[key];
    const inList = Array.isArray(parent);
    const add = (name, item) => (inList ? parent.push(item) : put(parent, name, item));
    const remove = () => (inList ? parent.splice(Number(key), 1) : delete parent[key]);
    const edits = [
      remove,
      () => put(parent, key, odd()),
      () => put(parent, key, borrowed()[1]),
      () => put(parent, key, random.chance(0.5) ? [value] : { [key]: value }),
      () => add(...borrowed()),
      () => add(random.pick(ODD_KEYS), random.chance(0.5) ? odd() : structuredClone(value)),
      () => (remove(), add(damageText(random, key), value)),
    ];
    if (typeof value === 'string' && random.chance(0.7)) put(parent, key, damageText(random, value));
    else random.pick(edits)();
  }
  return root[0] ?? null;
}
