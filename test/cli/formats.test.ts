import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { loadAll } from 'js-yaml';
import t from 'tap';
import { binary, folderWith } from '../support/cli.js';
import { service } from '../support/objects.js';
import { AWS, CCM_ONLY, FAULTY, serviceYaml } from '../support/samples.js';

const cwd = folderWith({
  '.ccm-guard.json': CCM_ONLY,
  'broken.yaml': 'kind: [',
  'my app/web.yaml': serviceYaml(['scheme: internal', 'flux-capacitor: "on"']),
  'waived.yaml': FAULTY.replace('annotations:', 'annotations:\n    ccm-guard.dev/waive: "aws/invalid-value: known"'),
});
const check = (format, paths = ['.'], env = {}) => binary(['check', ...paths, '--output', format], { cwd, env });

t.test('text has the position, a source frame, the remedy and a summary', async (t) => {
  const lines = check('text', ['my app']).stdout.split('\n');
  t.match(
    lines[0],
    /^my app\/web\.yaml:7:5: error: Service shop\/web: aws-load-balancer-scheme .* \[aws\/ignored-annotation\]$/,
  );
  t.same(lines.slice(1, 3), [`  7 |     ${AWS}scheme: internal`, `    |     ^${'~'.repeat(AWS.length + 5)}`]);
  t.match(lines[3], `${AWS}internal`);
  t.ok(lines.includes('Checked 1 object in 1 file: 1 error, 1 warning.'));
});

t.test('colour follows FORCE_COLOR and NO_COLOR', async (t) => {
  t.ok(check('text', ['.'], { FORCE_COLOR: '1' }).stdout.includes('\u001b[31m'));
  t.notOk(check('text', ['.'], { FORCE_COLOR: '1', NO_COLOR: '1' }).stdout.includes('\u001b'));
});

t.test('json', async (t) => {
  const { findings, waived, unreadable, summary } = JSON.parse(check('json').stdout);
  t.hasStrict(findings[0], {
    rule: 'aws/ignored-annotation',
    severity: 'error',
    field: `metadata.annotations[${AWS}scheme]`,
    resource: { apiVersion: 'v1', kind: 'Service', namespace: 'shop', name: 'web' },
    file: 'my app/web.yaml',
    line: 7,
    column: 5,
  });
  t.match({ waived, unreadable }, { waived: [{ reason: 'known' }], unreadable: [{ file: 'broken.yaml' }] });
  t.same(summary, { objects: 2, errors: 1, warnings: 1 });
});

t.test('sarif validates against its schema', async (t) => {
  const { id, $schema, ...schema } = createRequire(import.meta.url)(
    '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
  );
  t.match([id, $schema].join(), 'sarif');
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);
  const log = JSON.parse(check('sarif').stdout);
  t.ok(validate(log), JSON.stringify(validate.errors));
  const [{ results, tool, invocations }] = log.runs;
  t.same(results[0].locations[0].physicalLocation, {
    artifactLocation: { uri: 'my%20app/web.yaml' },
    region: { startLine: 7, startColumn: 5 },
  });
  t.same(
    results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id),
    results.map(({ ruleId }) => ruleId),
  );
  t.same(
    results.map(({ suppressions }) => suppressions?.[0].justification),
    [undefined, undefined, 'known'],
  );
  t.equal(invocations[0].executionSuccessful, false);
});

t.test('github', async (t) => {
  const [error, warning, fault] = check('github').stdout.split('\n');
  t.match(
    error,
    /^::error file=my app\/web\.yaml,line=7,col=5,title=ccm-guard aws\/ignored-annotation::Service shop\/web: /,
  );
  t.match([warning, fault], [/^::warning /, /^::error file=broken\.yaml,/]);
});

t.test('junit', async (t) => {
  const { stdout } = check('junit');
  t.match(stdout, '<testsuite name="ccm-guard" tests="5" failures="1" errors="1" skipped="1">');
  t.equal(stdout.match(/<testcase /g).length, 5);
});

t.test('policyreport', async (t) => {
  const [report] = loadAll(check('policyreport').stdout);
  t.hasStrict(report, {
    kind: 'PolicyReport',
    metadata: { namespace: 'shop' },
    summary: { fail: 1, warn: 1, skip: 1 },
  });
});

t.test('a name or value that holds markup, escapes or a newline stays inert in every output', async (t) => {
  const nasty = '<script>alert(1)</script>\u001b[2J\u009b\u202e\n::error::forged';
  const annotations = {
    'healthcheck-interval': nasty,
    [`${AWS}${nasty}`]: '',
    'ccm-guard.dev/waive': `aws/unknown-annotation: ${nasty}`,
  };
  const object = service(
    { name: nasty, namespace: nasty, annotations: { ...annotations, 'example.com/x': true } },
    'aws-ccm',
  );
  const folder = folderWith({ '.ccm-guard.json': CCM_ONLY, '<b>\u001b[1m\n::error::.json': object });
  const formats = ['text', 'json', 'sarif', 'github', 'junit', 'policyreport', 'html'].map((format) => [
    'check',
    '.',
    '-o',
    format,
  ]);
  for (const args of [...formats, ['explain', '.'], ['fix', '.', '--dry-run'], ['migrate', '.', '--to', 'aws-lbc']]) {
    const { stdout, stderr } = binary(args, { cwd: folder });
    const output = stdout + stderr;
    t.match(output, 'forged', `${args.join(' ')} shows the text`);
    t.notMatch(output, /[^\P{Cc}\n\t]|\p{Cf}|^\s*::error::/mu);
    if (['junit', 'html'].includes(args.at(-1))) t.notMatch(output, /<script>alert|<b>/);
  }
});
