import { DIALECTS } from '../../../src/cloud-config/recognise.js';
import { seeded } from '../../support/random.js';

const TEXT = [
  'demo',
  'us-east-1a',
  'a b',
  'a=b',
  'a,b',
  "'a'",
  'https://example.com:5000/v3',
  'é',
  '',
  'a\u00a0',
  'a\\\n  b',
  'a\\"b',
];
const QUOTED = ['"a#b;c"', 'a" b "c', '" a "', '""', '"a\\\\b\\"c"', '"a\\n\\t"', 'a#b', 'a ;b'];
const INTEGERS = ['0', '3', '010', '0x10', '0xFF', '" 7 "', '0x_1', '+5', '-1', '-0x10', '2147483647'];
const VALUES = {
  string: { good: [...TEXT, ...QUOTED], odd: ['"a', '"a"b"', '"\\d"', 'a\\\\b', 'a\\', 'a\\ ', '"a\\\nb"'] },
  bool: {
    good: ['true', 'FALSE', 'Yes', 'no', 'on', 'off', '1', '0', '"true"'],
    odd: ['t', 'enabled', '', "'true'", '" true"', '2'],
  },
  int: {
    good: INTEGERS,
    odd: [
      '1.0',
      '1_0',
      '0X10',
      '0x',
      '0x1_',
      '+0x1',
      '-0',
      '',
      '1 2',
      '1e3',
      '2147483648',
      '-2147483649',
      '9223372036854775807',
      '9223372036854775808',
      '18446744073709551615',
      '18446744073709551616',
    ],
  },
  duration: {
    good: ['5s', '1m30s', '0', '1.5h', '"3ms"', '-2s', '.5s', '1µs'],
    odd: ['5', '5 s', '5S', '1d', '', 's', '.s', '00', '2562048h'],
  },
};
const VALUES_OF = { ...VALUES, list: VALUES.string, word: VALUES.string, int32: VALUES.int, uint: VALUES.int };
const SLIPS = [...'"\\#;=[] \t\r\n_.:-\'/0é\u00a0\uFEFF\0', '\\\n', '\\\r\n', '""'];

/** An endless, seeded series of `{provider, text}`: mostly valid files in every spelling, with slips of the pen. */
export function* gcfgFiles(seed) {
  const { chance, int, pick, times } = seeded(seed);
  const space = () => pick(['', '', ' ', ' ', '\t', '  ']);
  const comment = () =>
    chance(0.15) ? `${space()}${pick(['#', ';'])}${pick(['', ' note', ' "a\\', 'x=1'])}` : space();

  function spell(name) {
    if (chance(0.04))
      return pick([
        `${name}s`,
        name.replaceAll('-', ''),
        name.replaceAll('-', '_'),
        `${name}-é2`,
        name.replace('s', 'ſ'),
      ]);
    return chance(0.3) ? pick([name.toUpperCase(), name.toLowerCase()]) : name;
  }

  function line([name, { type }]) {
    const value = pick(chance(0.06) ? VALUES_OF[type].odd : VALUES_OF[type].good);
    const bare = chance(type === 'bool' || type === 'list' ? 0.2 : 0.01);
    return `${space()}${spell(name)}${bare ? '' : `${space()}=${space()}${value}`}${comment()}`;
  }

  function section([name, { named, keys }]) {
    const subsection = chance(named ? 0.9 : 0.03)
      ? `${space()}"${pick(['1', 'a', 'A', 'a b', 'a\\"b', 'a\\\\'])}"`
      : '';
    const header = `${space()}[${space()}${spell(name)}${subsection}${space()}]${comment()}`;
    return [header, ...times(0, 5, () => (chance(0.1) ? comment() : line(pick(Object.entries(keys)))))];
  }

  function slip(text) {
    const at = int(0, text.length);
    return text.slice(0, at) + (chance(0.75) ? pick(SLIPS) : '') + text.slice(at + int(0, 1));
  }

  for (;;) {
    const { provider, schema } = pick(DIALECTS);
    let text =
      times(1, 3, () => section(pick(Object.entries(schema))))
        .flat()
        .join('\n') + pick(['\n', '']);
    if (chance(0.2)) text = text.replaceAll('\n', '\r\n');
    while (chance(0.3)) text = slip(text);
    yield { provider, text };
  }
}
