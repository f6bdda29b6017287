import { execFileSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { binary, folderWith } from '../support/cli.js';
import { AWS, CCM_ONLY, CLEAN, FAULTY, serviceYaml } from '../support/samples.js';

function fix(content, ...args) {
  const cwd = folderWith({ '.ccm-guard.json': CCM_ONLY, 'web.yaml': content });
  const result = binary(['fix', 'web.yaml', ...args], { cwd });
  return {
    ...result,
    cwd,
    bytes: readFileSync(join(cwd, 'web.yaml')),
    text: readFileSync(join(cwd, 'web.yaml'), 'utf8'),
  };
}

const BROKEN = `# The shop front\n${serviceYaml(['internal:   true  # for now', 'connection-idle-timeout: 060', "connection-draining-enabled: 'yes'"])}`;
const MENDED = `# The shop front\n${serviceYaml(['internal:   "true"  # for now', 'connection-idle-timeout: "060"', "connection-draining-enabled: 'true'"])}`;

t.test('keeps comments, order, spacing and quoting, and a second run changes nothing', async (t) => {
  t.match(fix(BROKEN), { code: 0, stderr: 'Fixed 3 findings in 1 file.' });
  t.equal(fix(BROKEN).text, MENDED);
  t.match(fix(MENDED), { text: MENDED, stderr: 'Fixed 0 findings' });
});

t.test('keeps line ends and encoding', async (t) => {
  const windows = (text, encoding) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, encoding);
  for (const encoding of ['utf8', 'utf16le']) t.same(fix(windows(BROKEN, encoding)).bytes, windows(MENDED, encoding));
});

t.test('leaves a file alone when it would lose bytes', async (t) => {
  const latin1 = Buffer.from(`# café\n${BROKEN}`, 'latin1');
  t.match(fix(latin1), { code: 2, bytes: latin1, stderr: 'not valid UTF-8' });
});

t.test('leaves a value alone that others share through an anchor', async (t) => {
  const shared = `${serviceYaml(['internal: &flag true'])}  publishNotReadyAddresses: *flag\n`;
  t.match(fix(shared), { code: 1, text: shared, stderr: 'No safe fix for 1 error' });
});

t.test('keeps the mode and a link, and leaves no other file', async (t) => {
  const cwd = folderWith({ 'real.yaml': BROKEN });
  chmodSync(join(cwd, 'real.yaml'), 0o640);
  symlinkSync('real.yaml', join(cwd, 'link.yaml'));
  binary(['fix', 'link.yaml'], { cwd });
  t.match(readFileSync(join(cwd, 'real.yaml'), 'utf8'), '"true"');
  t.equal(statSync(join(cwd, 'real.yaml')).mode & 0o777, 0o640);
  t.ok(lstatSync(join(cwd, 'link.yaml')).isSymbolicLink());
  t.same(readdirSync(cwd), ['link.yaml', 'real.yaml']);
});

t.test('--dry-run writes nothing, and prints a diff that git applies', async (t) => {
  const stream = (text) => [text, CLEAN, CLEAN, text, text].join('---\n');
  const { text, stdout, cwd } = fix(stream(BROKEN), '--dry-run');
  t.equal(text, stream(BROKEN));
  execFileSync('git', ['apply'], { cwd, input: stdout });
  t.equal(readFileSync(join(cwd, 'web.yaml'), 'utf8'), stream(MENDED));
});

t.test('JSON, and the items of a list', async (t) => {
  const item = (value) => ({
    metadata: { name: 'web', annotations: { [`${AWS}internal`]: value } },
    spec: { type: 'LoadBalancer', ports: [{ port: 80 }] },
  });
  const list = (value) =>
    JSON.stringify({ apiVersion: 'v1', kind: 'ServiceList', items: [item(value), item(value)] }, undefined, 2);
  t.equal(fix(list(true)).text, list('true'));
});

t.test('standard input goes to standard output', async (t) => {
  const cwd = folderWith({ '.ccm-guard.json': CCM_ONLY });
  t.equal(binary(['fix', '-'], { cwd, input: `${BROKEN}---\n${FAULTY}` }).stdout, `${MENDED}---\n${FAULTY}`);
});
