/** Annotation values made from a catalog's grammars. */

const ADDRESSES = { IPv4: ['10.0.1.7', '203.0.113.9'], IPv6: ['2001:db8::7', 'fd00::7'] };
const RANGES = { IPv4: ['10.0.0.0/8', '203.0.113.0/24', '192.0.2.5/24'], IPv6: ['2001:db8::/32'] };
const ofFamily = (table, family) => (family ? table[family] : Object.values(table).flat());

function near({ min = 0, max = min + 100 }, random) {
  return random.chance(0.8)
    ? random.pick([min, max, random.int(min, max), Math.min(max, min + 5)])
    : random.pick([min - 1, max + 1]);
}

/** A value that the grammar accepts, or one just past a bound. Undefined for a grammar that needs examples. */
export function valueOf(grammar, random) {
  switch (grammar.type) {
    case 'enum':
      return random.pick(grammar.values);
    case 'bool':
      return random.chance(0.8) ? random.pick(['true', 'false']) : random.pick(['1', '0', 't', 'F', 'yes', 'off']);
    case 'integer':
      return String(near(grammar, random));
    case 'duration':
      return random.chance(0.8) ? `${near(grammar, random)}s` : random.pick(['0', '15', '1m30s', '1.5m', '1d']);
    case 'ip':
      return random.pick(ofFamily(ADDRESSES, grammar.family));
    case 'cidr':
      return random.pick(ofFamily(RANGES, grammar.family));
    case 'list': {
      const items = random.times(1, 3, () => grammar.item && valueOf(grammar.item, random));
      return items.includes(undefined) ? undefined : items.join(grammar.separator ?? ',');
    }
    case 'any-of':
      return valueOf(random.pick(grammar.options), random);
    default:
      return undefined;
  }
}

const SLIPS = [
  () => '',
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => text.charAt(0).toUpperCase() + text.slice(1),
  (text) => ` ${text}`,
  (text) => `${text} `,
  (text) => `${text},`,
  (text) => `,${text}`,
  (text) => text.replaceAll(',', ', '),
  (text) => text.replace(',', ',,'),
  (text) => text.replace('=', ' = '),
  (text) => `"${text}"`,
  (text) => `${text}s`,
  (text) => `0${text}`,
  (text) => `+${text}`,
  (text) => text.slice(0, -1),
];

/** The value as someone might mistype it. */
export const slip = (text, random) => random.pick(SLIPS)(text);
