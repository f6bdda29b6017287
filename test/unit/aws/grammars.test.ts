import t from 'tap';
import { Invalid } from '../../../src/grammar/spec.js';
import { grammars } from '../../../src/providers/aws/grammars.js';

const REFUSED = 'refused';

function read(grammar, text) {
  const pairs = grammars[grammar].parse(text);
  return pairs instanceof Invalid ? REFUSED : Object.fromEntries(pairs);
}

t.test('the CCM and the two generations of the Load Balancer Controller read one map differently', async (t) => {
  const table = [
    ['', {}, {}, {}],
    [' ', {}, REFUSED, {}],
    ['a=1, b=2', { a: '1', b: '2' }, { a: '1', b: '2' }, { a: '1', b: '2' }],
    ['a=1,a=2', { a: '2' }, { a: '2' }, { a: '2' }],
    ['a', { a: '' }, REFUSED, REFUSED],
    ['=1', {}, REFUSED, REFUSED],
    ['a = 1', { 'a ': ' 1' }, { a: '1' }, { 'a ': ' 1' }],
    ['a=1=2', { a: '1' }, { a: '1=2' }, { a: '1=2' }],
    ['a=1, ', { a: '1' }, { a: '1,' }, { a: '1' }],
    ['a=1,,b=2', { a: '1', b: '2' }, REFUSED, { a: '1', b: '2' }],
    ['a=1\\,2', { a: '1\\', 2: '' }, { a: '1,2' }, REFUSED],
    ['a=\\\\,b=\\', { a: '\\\\', b: '\\' }, { a: '\\', b: '\\' }, { a: '\\\\', b: '\\' }],
  ];
  for (const [text, ...wanted] of table) {
    t.strictSame(
      ['ccm-map', 'lbc-map', 'lbc-plain-map'].map((name) => read(name, text)),
      wanted,
      JSON.stringify(text),
    );
  }
});
