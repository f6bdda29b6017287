import t from 'tap';
import { Invalid } from '../../../src/grammar/spec.js';
import { subnetPattern } from '../../../src/providers/openstack/subnet-pattern.js';

const ACCEPTED = [
  '*',
  'a(b',
  '{a,b}-[0-9]',
  '~',
  '~a*?',
  '~^*',
  '~[]a(]',
  '~(?i:a)|b',
  '~\\(\\d+',
  '~\\Q(',
  '!~(a|b)+',
];
const REFUSED = ['a[', '{a,b', '~*', '~a**', '~(a', '~a)', '~[a', '~a\\', '~(a)\\1', '~(?<!a)b', '~a|+', '!~('];

t.test('patterns that Go compiles are accepted', async (t) => {
  for (const text of ACCEPTED) t.equal(subnetPattern.parse(text), text, text);
});

t.test('patterns that Go refuses are invalid', async (t) => {
  for (const text of REFUSED) t.type(subnetPattern.parse(text), Invalid, text);
});
