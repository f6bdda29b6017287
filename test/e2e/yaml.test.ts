/** Our reading of YAML against real kubectl's. SEED, SCALARS and FILES choose other and more inputs. */
import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { Intake } from '../../src/cli/input/intake.js';
import { Manifests } from '../../src/cli/input/manifests.js';
import { Source } from '../../src/cli/input/sources.js';
import { seeded } from '../support/random.js';
import { execute } from './support/processes.js';
import { tool } from './support/tools.js';

const { SEED = 1, SCALARS = 5000, FILES = 60 } = process.env;
const random = seeded(Number(SEED));
const HEAD = 'apiVersion: example.com/v1\nkind: Sample\nmetadata:\n  name: a\nspec:\n';

/** Each object's spec, or undefined if kubectl refuses the text. With --local it calls no server. */
async function byKubectl(text) {
  const args = ['--kubeconfig=/dev/null', 'annotate', '--local', '--filename=-', 'a=b', '--output=json'];
  const { code, stdout } = await execute(tool('kubectl'), args, { input: text });
  return code === 0
    ? stdout
        .split(/^(?=\{)/m)
        .filter(Boolean)
        .map((json) => JSON.parse(json).spec)
    : undefined;
}

function byUs(text) {
  const intake = new Intake();
  const specs = [...new Manifests(intake).in([new Source('a.yaml', Buffer.from(text), true, false)])].map(
    ({ object }) => object.spec,
  );
  return intake.faults.length === 0 ? JSON.parse(JSON.stringify(specs)) : undefined;
}

const PIECES =
  '0 0 1 7 8 9 12 644 _ . . e E e3 + - x X o b 0x 0o 0b f A :3 -01 2024-01-01 T10:00:00Z y Y n yes No NO oN on Off true True tRUE null Null ~ / s 10.0.0.1 1234567890123456789'.split(
    ' ',
  );

t.test('unquoted scalars', async (t) => {
  const scalars = Array.from({ length: Number(SCALARS) }, () =>
    random.times(1, 3, () => random.pick(PIECES)).join(''),
  ).filter((text) => text !== '-');
  const text = HEAD + scalars.map((scalar) => `- ${scalar}\n`).join('');
  const [[theirs], [ours]] = [await byKubectl(text), byUs(text)];
  const differences = scalars.flatMap((scalar, index) =>
    ours[index] === theirs[index] ? [] : [[scalar, ours[index], theirs[index]]],
  );
  t.same(differences, [], `${scalars.length} scalars`);
});

const ENTRIES = [
  'a: 1\n  a: 2',
  'b: &b {x: 1, y: 2}\n  c:\n    <<: *b\n    x: 3',
  'd: &d {x: 1}\n  e:\n    x: 3\n    <<: *d',
  'f: &f {x: 1}\n  g: &g {x: 2, z: 2}\n  h: {<<: [*f, *g]}',
  'i: |\n    one\n\n    two\n',
  'j: >-\n    one\n    two',
  'k: |+\n    one\n\n',
  'l: one\n    two',
  'm: "one\n    two\\t\\u00e9"',
  'mm: "one\n  two"',
  "o: 'it''s' # a comment",
  'p: a#b',
  'q: [a, b,\n    c]',
  'qq: [a,\n  b\n  ]',
  'r: {a: 1,}',
  's:\n  - a\n  - b: c',
  't: !!str 1',
  'tt: !!int "1"',
  'u:',
  'v:\t1',
  'w: *',
  'ww: "*"',
  'x: a: b',
  'z: 10.0.0.0/8, ::/0',
  'on: 1',
  '80: http',
  'aa: "a" b',
  'bb: @a',
  'cc: [a:b, http://a/b]',
  'dd: é\u00a0',
  'ee: !custom a',
  'ef: !custom {a: !other [1]}',
  'eg: &eg {x: 1}\n  eh:\n    <<: *eg\n    <<: {z: 2}',
  'ei: \'{\n  "a": 1\n\n}\'',
  'ff: =',
  'gg: <<',
  'hh: "a"#b',
  'hi: [#a\n    b,#c\n    {#d\n    e: 1}]',
  'hj: |#a\n    b',
  'hk: >-#a\n    b',
  'ii: {a: \tb,\tc: "d\te"\t}',
  'ij:\t[a,\tb\tc]',
  'ik: [a,\n\tb,\tc]',
  "il: 'one\r'",
  'im: [a,\r  b]',
];
const SEPARATORS = ['---\n', '--- \n', '--- # next\n', '---\n---\n', '...\n---\n', '---\n# only a comment\n---\n'];

t.test('documents', async (t) => {
  const document = () =>
    HEAD + [...new Set(random.times(1, 2, () => random.pick(ENTRIES)))].map((entry) => `  ${entry}\n`).join('');
  const singles = ENTRIES.map((entry) => `${HEAD}  ${entry}\n`);
  const mixed = Array.from({ length: Number(FILES) }, () => {
    const text =
      random.pick(['', '---\n', '# top\n', '\uFEFF']) + random.times(1, 2, document).join(random.pick(SEPARATORS));
    return random.chance(0.3) ? text.replaceAll('\n', '\r\n') : text;
  });
  const differences = [];
  for (const text of [...singles, ...mixed]) {
    const [theirs, ours] = [await byKubectl(text), byUs(text)];
    if (!isDeepStrictEqual(ours, theirs))
      differences.push(JSON.stringify({ text: text.replaceAll(HEAD, '…'), ours, theirs }));
  }
  t.same(differences, [], `${singles.length + mixed.length} files`);
});
