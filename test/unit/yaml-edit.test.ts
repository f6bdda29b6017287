import t from 'tap';
import { spliced, YamlEditor } from '../../src/yaml/edit.js';
import { offsetOf, parseTrees } from '../../src/yaml/tree.js';

const edit = (text, change) => spliced(text, [change(new YamlEditor(text, parseTrees(text)[0]))]);

t.test('remove', async (t) => {
  const remove = (text, key) => edit(text, (editor) => editor.remove(['m', key]));
  t.equal(remove('m:\r\n  a: 1\r\n  b: 2\r\n', 'a'), 'm:\r\n  b: 2\r\n');
  t.equal(remove('m:\n  a: "#" # why\n  b: 2\n', 'a'), 'm:\n  # why\n  b: 2\n');
  t.equal(remove('m: {a: 1, b: 2}', 'a'), 'm: {b: 2}');
  t.equal(remove('m: {a: 1, b: 2}', 'b'), 'm: {a: 1}');
  t.equal(remove('m: {a: 1}', 'a'), 'm: {}');
});

t.test('add', async (t) => {
  const add = (text) => edit(text, (editor) => editor.add(['m', 'p'], [['k', 'v']]));
  t.equal(add('m:\n  p:\n    a: 1 # one\nz: 1\n'), 'm:\n  p:\n    a: 1 # one\n    k: "v"\nz: 1\n');
  t.equal(add('m:\r\n  a: 1'), 'm:\r\n  a: 1\r\n  p:\r\n    k: "v"');
  t.equal(add('m:\n  p:\nz: 1\n'), 'm:\n  p:\n    k: "v"\nz: 1\n');
  t.equal(add('m:\n  p: {}\n'), 'm:\n  p: {"k": "v"}\n');
  t.equal(add('{"m": {\n  "a": 1\n}}'), '{"m": {\n  "p": {"k": "v"},\n  "a": 1\n}}');
});

t.test('set and rename keep the quoting, or quote what would change type', async (t) => {
  const set = (text, value) => edit(text, (editor) => editor.set(['a'], value));
  t.same(
    [set('a: x', 'ip'), set('a: x', 'on'), set("a: 'x'", "it's"), set('a: "x"', 'ip')],
    ['a: ip', 'a: "on"', "a: 'it''s'", 'a: "ip"'],
  );
  t.equal(
    edit('a: 1 # c', (editor) => editor.rename(['a'], 'b.io/c')),
    'b.io/c: 1 # c',
  );
});

t.test('an offset inside a string is exact in a literal block, and else falls back to the key', async (t) => {
  const at = (text, inside) => text.slice(offsetOf(text, parseTrees(text)[0], ['a'], inside)).slice(0, 3);
  t.same(
    [at('a: |\n  one\n\n  two\n', 5), at('a: |- # c\r\n    one\r\n    two\r\n', 4), at('a: "one two"', 4)],
    ['two', 'two', 'two'],
  );
  t.same([at('a: >\n  one\n  two\n', 4), at('a: "one\\ntwo"', 4)], ['a: ', 'a: ']);
});
