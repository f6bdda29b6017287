import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import t from 'tap';
import { binary, folderWith } from '../support/cli.js';
import { AWS, CCM_ONLY, CLEAN, FAULTY, serviceYaml } from '../support/samples.js';

function check(files, args = ['.'], input = undefined) {
  const { code, stdout, stderr } = binary(['check', ...args, '-o', 'json'], { cwd: folderWith(files), input });
  const output = stdout && JSON.parse(stdout);
  return {
    code,
    stderr,
    ...output,
    places: output.findings?.map(({ file, line, column }) => `${file}:${line}:${column}`),
  };
}

t.test('the same Service, saved in different ways', async (t) => {
  const utf16 = Buffer.from(`\uFEFF${FAULTY.replaceAll('\n', '\r\n')}`, 'utf16le');
  const { places, summary } = check({
    'bom.yaml': `\uFEFF${FAULTY}`,
    'cr.yaml': FAULTY.replaceAll('\n', '\r'),
    'crlf.yml': FAULTY.replaceAll('\n', '\r\n'),
    'directive.yaml': `%YAML 1.1\n---\n${FAULTY}...\n`,
    'empty-documents.yaml': `---\n---\n# nothing\n--- # the Service\n${FAULTY}---`,
    'utf-16be.yaml': Buffer.from(utf16).swap16(),
    'utf-16le.yaml': utf16,
  });
  t.same(places, [
    'bom.yaml:7:5',
    'cr.yaml:7:5',
    'crlf.yml:7:5',
    'directive.yaml:9:5',
    'empty-documents.yaml:11:5',
    'utf-16be.yaml:7:5',
    'utf-16le.yaml:7:5',
  ]);
  t.equal(summary.objects, 7);
});

t.test('lists and JSON', async (t) => {
  const object = load(FAULTY);
  const { places } = check({
    'jq.json': `${JSON.stringify(load(CLEAN))}\n${JSON.stringify(object)}\n`,
    'list.yaml': `apiVersion: v1\nkind: List\nitems:\n-\n${FAULTY.replace(/^(?=.)/gm, '  ')}`,
    'one.json': object,
    'typed.json': { apiVersion: 'v1', kind: 'ServiceList', items: [{ metadata: object.metadata, spec: object.spec }] },
  });
  t.same(places, ['jq.json:2:96', 'list.yaml:11:7', 'one.json:8:7', 'typed.json:10:11']);
});

t.test('anchors and merge keys point at where the value is written', async (t) => {
  const text = `x: &shared\n  ${AWS}healthcheck-interval: 10s\n${serviceYaml().replace('annotations:', 'annotations:\n    <<: *shared')}`;
  t.same(check({ 'a.yaml': text }).places, ['a.yaml:2:3']);
});

t.test('standard input', async (t) => {
  t.match(check({}, ['-'], `${CLEAN}---\n${FAULTY}`), { code: 1, places: ['<stdin>:19:5'] });
});

t.test('an ordinary repository passes, and the summary says what was skipped', async (t) => {
  const { code, skipped, summary } = check({
    'chart/Chart.yaml': 'apiVersion: v2\nname: web\n',
    'chart/templates/service.yaml': FAULTY.replace('name: web', 'name: "{{ .Release.Name }}"'),
    'chart/values.yaml': `service:\n  annotations: {${AWS}internal: true}\n`,
    'jinja/service.yaml': FAULTY.replace('name: web', 'name: {{ name }}'),
    'node_modules/x/service.yaml': FAULTY,
    'overlay/kustomization.yaml': 'patches:\n  - path: patches/ports.yaml\n',
    'overlay/loose-patch.yaml': FAULTY.replace(/spec:[^]*/, ''),
    'overlay/patches/ports.yaml': FAULTY,
    'README.md': FAULTY,
    'service.yaml': CLEAN,
    'tsconfig.json': '{ // a comment\n "a": [}',
  });
  t.same({ code, summary }, { code: 0, summary: { objects: 1, errors: 0, warnings: 0 } });
  t.same(Object.fromEntries(skipped.map(({ file, reason }) => [file, reason])), {
    'chart/Chart.yaml': 'not a Kubernetes object',
    'chart/templates/service.yaml': 'unrendered template',
    'chart/values.yaml': 'not a Kubernetes object',
    'jinja/service.yaml': 'unrendered template',
    node_modules: 'dependency folder',
    'overlay/kustomization.yaml': 'not a Kubernetes object',
    'overlay/loose-patch.yaml': 'partial patch',
    'overlay/patches/ports.yaml': 'partial patch',
    'tsconfig.json': 'not a Kubernetes object',
  });
});

t.test('a broken manifest exits 2 with its position, after the rest is checked', async (t) => {
  const broken = CLEAN.replace('  type:', '\ttype:').replace('name: web', 'name: "{{ quoted }}"');
  const { code, stderr, places } = check({ 'a.yaml': `${broken}---\n${FAULTY}`, 'b.yaml': FAULTY }, ['.', 'gone.yaml']);
  t.same({ code, places }, { code: 2, places: ['a.yaml:19:5', 'b.yaml:7:5'] });
  t.match(stderr, /^a\.yaml:9:\d+: .*tab.*\ngone\.yaml: no such file or directory\n$/);
});

t.test('a Service that kubectl cannot identify does not pass', async (t) => {
  for (const text of [
    CLEAN.replace('apiVersion: v1', 'apiVersion: apps/v1'),
    CLEAN.replace('kind: Service\n', ''),
    ...['service', 'Service.', '" Service"', 'Ｓｅｒｖｉｃｅ'].map((kind) => CLEAN.replace('Service', kind)),
    CLEAN.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length)),
  ]) {
    t.match(check({ 'a.yaml': text }), { code: 2, stderr: /a\.yaml:1:1: .*kubectl refuses/ });
  }
  t.equal(check({ 'a.yaml': CLEAN.replace('v1', 'serving.knative.dev/v1') }).code, 0);
});

t.test('what came along from a web page is named as the cause', async (t) => {
  const faultOf = (text) => check({ 'a.yaml': text }).stderr;
  t.match(faultOf(`\`\`\`yaml\n${CLEAN}\`\`\`\n`), 'a.yaml:1:1: this line is a Markdown code fence');
  t.match(faultOf(CLEAN.replace('apiVersion: ', 'apiVersion:\u00a0')), 'a.yaml:1:11: this is a no-break');
  t.match(faultOf(`// mine\n${JSON.stringify(load(CLEAN), undefined, 2)}`), 'a.yaml:1:1: neither JSON nor YAML');
  t.match(faultOf(`script: |\n  // a comment\n${CLEAN.replace('  type:', '\ttype:')}`), /tab/);
});

t.test('no input exits 2, unless that is allowed', async (t) => {
  t.match(check({}, ['-'], ''), { code: 2, stderr: '<stdin>: found nothing to check' });
  t.equal(check({ 'values.yaml': 'a: 1' }).code, 2);
  t.equal(check({ 'values.yaml': 'a: 1' }, ['values.yaml', '--allow-empty']).code, 0);
  t.equal(check({}, []).code, 2);
});

t.test('limits on nesting and aliases', async (t) => {
  const levels = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(',')}]\n`);
  t.match(check({ 'a.yaml': `${CLEAN}a0: &a0 [x]\n${levels.join('')}` }), {
    code: 2,
    stderr: 'aliases expand to over 1,000,000 values',
  });
  t.match(check({ 'a.yaml': `${CLEAN}a: &a [*a]\n` }), { code: 2, stderr: 'aliases expand' });
  t.match(check({ 'a.yaml': `${CLEAN}a: ${'['.repeat(5000)}${']'.repeat(5000)}\n` }), { code: 2, stderr: /nesting/ });
});

t.test('a folder that links to itself is read once', async (t) => {
  const cwd = folderWith({ 'a/web.yaml': FAULTY });
  symlinkSync('..', join(cwd, 'a/loop'));
  t.match(binary(['check', '.'], { cwd }).stdout, 'Checked 1 object in 1 file');
});

t.test('--previous matches by kind, namespace and name', async (t) => {
  const files = { 'old/web.yaml': FAULTY, 'new.yaml': `${FAULTY}---\n${FAULTY.replace('shop', 'other')}` };
  const { findings } = check(files, ['new.yaml', '--previous', 'old']);
  t.same(
    findings.map(({ severity, resource }) => `${severity} ${resource.namespace}`),
    ['warning shop', 'error other'],
  );
  t.match(check({ ...files, 'old/bad.yaml': 'kind: [' }, ['new.yaml', '--previous', 'old']), {
    code: 2,
    stderr: 'old/bad.yaml:',
  });
});

t.test('a manifest inherits the class that the stored Service was given', async (t) => {
  const manifest = serviceYaml(['scheme: internal']);
  const stored = `${manifest}  loadBalancerClass: service.k8s.aws/nlb\nstatus: {loadBalancer: {ingress: [{hostname: a.elb.us-east-1.amazonaws.com}]}}`;
  const files = { 'ccm-guard.yaml': { controllers: ['aws-ccm', 'aws-lbc'] }, 'old.yaml': stored, 'new.yaml': manifest };
  t.same(check(files, ['new.yaml', '--previous', 'old.yaml']).findings, []);
});

t.test('the config of the working directory is found, and flags override it', async (t) => {
  const files = {
    '.ccm-guard.yaml': CCM_ONLY,
    'web.yaml': serviceYaml(['scheme: internal']),
    'empty.yaml': '# nothing yet\n',
  };
  t.equal(check(files, ['web.yaml']).code, 1);
  t.equal(check(files, ['web.yaml', '--config', 'empty.yaml']).code, 0);
  t.equal(check(files, ['web.yaml', '--config', 'empty.yaml', '--fail-on', 'warning']).code, 1);
  t.match(check(files, ['web.yaml', '--provider', 'awz']), { code: 2, stderr: /^--provider: .*Did you mean aws\?/ });
});

t.test('--nodes must hold Nodes', async (t) => {
  t.match(check({ 'web.yaml': CLEAN }, ['web.yaml', '--nodes', 'web.yaml']), { code: 2, stderr: 'holds no Node' });
});
