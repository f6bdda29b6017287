import t from 'tap';
import { networkOf, parseCidr } from '../../src/grammar/address.js';
import { compileGrammar } from '../../src/grammar/compile.js';
import { meantExposure } from '../../src/grammar/intent.js';
import { Invalid } from '../../src/grammar/spec.js';

const GRAMMARS = [
  [{ type: 'bool' }, { T: true, False: false, 0: false }, ['yes', 'tRUE', ' true', '']],
  [{ type: 'bool', spelling: 'exact' }, { true: true }, ['True', '1']],
  [{ type: 'bool', spelling: 'any-case', trim: true }, { ' tRUE ': true }, ['1']],
  [
    { type: 'integer', min: 0, max: 300 },
    { '+05': 5, 300: 300, '-0': 0 },
    ['301', '5s', '5 ', '1_0', '0x10', '1e2', ''],
  ],
  [{ type: 'integer', bits: 32, emptyIsUnset: true }, { 2147483647: 2147483647, '': undefined }, ['2147483648']],
  [
    { type: 'duration' },
    { 0: 0, '1m30s': 90, '1.5m': 90, '.5h': 1800, '-2s': -2 },
    ['15', '1d', 's', '', '1s ', '9999999h'],
  ],
  [{ type: 'enum', values: ['TCP'], anyCase: true }, { tcp: 'TCP' }, ['udp']],
  [{ type: 'ip' }, { '10.0.0.1': '10.0.0.1', '::1': '::1' }, ['10.1', '010.0.0.1', 'fe80::1%eth0', '10.0.0.1/32']],
  [
    { type: 'cidr', family: 'IPv4', hostBits: false },
    { '10.0.0.0/8': '10.0.0.0/8' },
    ['10.0.0.1/8', '10.0.0.0/33', '10.0.0.0', '::/0'],
  ],
  [{ type: 'list', item: { type: 'integer' } }, { '1,2': [1, 2] }, ['1, 2', '1,', '']],
  [{ type: 'list', trimItems: true, dropEmpty: true, minItems: 1 }, { ' a,, b,': ['a', 'b'] }, [' , ']],
  [
    { type: 'any-of', options: [{ type: 'enum', values: ['all'] }, { type: 'integer' }] },
    { all: 'all', 8: 8 },
    ['some'],
  ],
  [{ type: 'json' }, { '{"a":1}': { a: 1 } }, ["{'a':1}"]],
];

for (const [grammar, accepted, refused] of GRAMMARS) {
  t.test(JSON.stringify(grammar), async (t) => {
    const { parse } = compileGrammar(grammar);
    for (const [text, value] of Object.entries(accepted)) t.strictSame(parse(text), value, text);
    t.same(
      refused.filter((text) => !(parse(text) instanceof Invalid)),
      [],
    );
  });
}

t.test('a list names each bad item, so that mending one does not make the other new', async (t) => {
  t.same(
    compileGrammar({ type: 'list', item: { type: 'integer' } })
      .parse('a,1,b')
      .faults.map(({ text }) => text),
    ['a', 'b'],
  );
});

t.test('networks', async (t) => {
  t.same(
    ['192.0.2.133/25', '2001:db8::1/32'].map((text) => networkOf(parseCidr(text))),
    ['192.0.2.128/25', '2001:db8::/32'],
  );
});

t.test('what an exposure value was meant to ask for', async (t) => {
  const meanings = {
    private: ['True', '"true"', 'ture', 'yes', 'INTERNAL ', 'interal'],
    public: ['False', 'External', 'internet-facing'],
  };
  for (const [meant, texts] of Object.entries(meanings))
    t.same(
      texts.map(meantExposure),
      texts.map(() => meant),
    );
  t.same(['', 'banana'].map(meantExposure), [undefined, undefined]);
});
