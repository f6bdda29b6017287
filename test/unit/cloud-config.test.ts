import fc from 'fast-check';
import t from 'tap';
import { parseGcfg } from '../../src/cloud-config/gcfg/parse.js';
import { loadEngine } from '../../src/config/load.js';
import { textFile } from '../../src/model/object.js';
import { gcfgFiles } from '../conformance/gcfg/generator.js';

const engine = await loadEngine({});
const findingsOf = (file, text) => engine.evaluate({ object: textFile(file, text), facts: {}, file }).findings;
const holds = (property) => () => fc.assert(property, { seed: 4, numRuns: 1000 });
const noise = (marks) => fc.string({ unit: fc.constantFrom(...marks), maxLength: 4 });

t.test('values are read as gcfg reads them', async (t) => {
  const valueOf = (raw) => parseGcfg(`[s]\nk = ${raw}`).sections[0].entries[0].value;
  t.equal(valueOf('a=b  c \t# note'), 'a=b  c');
  t.equal(valueOf('a" b "c'), 'a b c');
  t.equal(valueOf('"a\\\\\\"\\n\\t;"'), 'a\\"\n\t;');
  t.equal(valueOf('a \\\r\n  b\r\n'), 'a   b');
  t.equal(valueOf('a\\"b'), 'a"b');
});

t.test('the parser ends on any text, with positions inside it', async (t) => {
  const text = fc.string({ unit: fc.constantFrom(...'[]"\\#;= \t\r\nak-_é\0\uFEFF', '[s]\n', 'k='), maxLength: 40 });
  const inside = (input) => {
    const { sections, fault } = parseGcfg(input);
    const named = sections.flatMap(({ entries }) => entries).every(({ name, span }) => input.slice(...span) === name);
    return named && (!fault || (fault.start <= fault.offset && fault.offset <= input.length));
  };
  t.doesNotThrow(holds(fc.property(text, inside)));
});

t.test('no rule throws on generated files', async (t) => {
  const files = gcfgFiles(4);
  const rules = Array.from({ length: 1000 }, () =>
    findingsOf('cloud.conf', files.next().value.text).map(({ rule }) => rule),
  ).flat();
  t.ok(rules.includes('cloud-config/wrong-type'));
  t.notOk(rules.includes('ccm-guard/rule-failed'));
});

const keepsSecret = (file) => (text) => {
  const findings = findingsOf(file, text);
  return (
    findings.every(({ sensitive, rule }) => sensitive && rule !== 'ccm-guard/rule-failed') &&
    !/xyzzy/i.test(JSON.stringify(findings))
  );
};

t.test('no finding on a gcfg file holds part of a secret, whatever stands around it', async (t) => {
  const around = noise([...'"\'\\#; \t\r\n$!_-', '\\\n', '\n\n']);
  const text = fc
    .tuple(
      fc.constantFrom('', 'region = a\\\n', 'use-clouds = a\\\n', 'use-clouds = a '),
      fc.constantFrom(
        'password',
        'Trustee-Password',
        'application-credential-secret',
        'token',
        'pass_word',
        'app-secret',
      ),
      fc.constantFrom(' = ', '=', ': ', ' '),
      around,
      around,
      around,
    )
    .map(
      ([lead, key, equals, a, b, c]) =>
        `[Global]\nauth-url = x\n${lead}${key}${equals}${a}xyzzy${b}xyzzy${c}\nregion = r\n`,
    );
  t.doesNotThrow(holds(fc.property(text, keepsSecret('cloud.conf'))));
});

t.test('no finding on an azure.json holds part of a secret, whatever stands around it', async (t) => {
  const around = noise([...'"\'\\#,{}[]*&!%@|> \n', '\\/', '//']);
  const text = fc
    .tuple(
      fc.constantFrom('{"tenantId": "t", "aadClientSecret": ', 'tenantId: t\naadClientCertPassword: '),
      around,
      around,
      around,
    )
    .map(([lead, a, b, c]) => `${lead}${a}xyzzy${b}xyzzy${c}\n${lead.startsWith('{') ? '}' : ''}`);
  t.doesNotThrow(holds(fc.property(text, keepsSecret('azure.json'))));
});
