import assert from 'node:assert/strict';
import fc from 'fast-check';
import t from 'tap';
import { splitWords } from '../../src/carriers/words.js';
import { lastFlag, parseFlags } from '../../src/grammar/flags.js';

const SEEDED = { seed: 4, numRuns: 500 };
const located = (text) => ({ text, at: { path: [] } });
const parse = (line, switches) => parseFlags(splitWords(located(line)), switches);
const pairs = ({ flags }) => flags.map(({ name, value }) => [name, value]);

const noise = fc.string({ unit: fc.constantFrom(...'--= \t\n"\'\\{}$_av', '{{', '}}', '😀'), maxLength: 60 });

t.test('flags are read as pflag reads them', async (t) => {
  t.strictSame(pairs(parse('--a=b=c --d_e f --g --h=')), [
    ['a', 'b=c'],
    ['d-e', 'f'],
    ['g', undefined],
    ['h', ''],
  ]);
  t.match(parse('--on false -- --late', new Set(['on'])), {
    flags: { length: 1 },
    operands: [{ text: 'false' }, { text: '--late' }],
  });
  t.equal(lastFlag(parse('--a=1 --a=2 -a=3').flags, 'a').value, '2');
});

t.test('any flags come back, however they are spelt and quoted', async (t) => {
  const flag = fc.record({
    name: fc.stringMatching(/^[a-z][a-z-]{0,8}$/),
    value: noise.filter((value) => !value.startsWith('-')),
    joint: fc.constantFrom('=', ' ', '\t'),
    underscores: fc.boolean(),
  });
  const write = ({ name, value, joint, underscores }) =>
    `--${underscores ? name.replaceAll('-', '_') : name}${joint}"${value.replace(/["\\]/g, '\\$&')}"`;
  const comesBack = (flags) =>
    assert.deepEqual(
      pairs(parse(flags.map(write).join(' '))),
      flags.map(({ name, value }) => [name, value]),
    );
  t.doesNotThrow(() => fc.assert(fc.property(fc.array(flag), comesBack), SEEDED));
});

t.test('any text parses, and a word that is not derived stands where its span says', async (t) => {
  const isPlaced = (line) => {
    const words = splitWords(located(line));
    const { flags, operands } = parseFlags(words);
    assert.ok(flags.length + operands.length <= words.length);
    for (const { text, at, derived } of words) if (!derived) assert.equal(line.slice(...at.span), text);
  };
  t.doesNotThrow(() => fc.assert(fc.property(noise, isPlaced), SEEDED));
});
