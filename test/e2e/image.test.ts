import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import t from 'tap';
import { review, service } from '../support/objects.js';
import { FAULTY } from '../support/samples.js';
import { call } from './support/control-plane.js';
import { buildImage } from './support/dockerfile.js';
import { eventually, execute, start } from './support/processes.js';

const image = await buildImage();

// Another user must be able to read it, which rules out the tests' own scratch folder.
const tree = mkdtempSync(join(tmpdir(), 'ccm-guard-image-'));
cpSync(image.folder, tree, { recursive: true, verbatimSymlinks: true });
execFileSync('chmod', ['-R', 'a+rX,a-w', tree]);
t.teardown(() => {
  execFileSync('chmod', ['-R', 'u+w', tree]);
  rmSync(tree, { recursive: true });
});

const [uid, gid] = image.USER.split(':').map(Number);
const options = {
  cwd: tree,
  env: { ...Object.fromEntries([image.ENV.split('=')]), HOME: tree, TMPDIR: tree },
  ...(process.getuid() === 0 && { uid, gid }),
};
// tap puts its own loader into the NODE_OPTIONS of every child, and that writes files.
const NODE = ['-u', 'NODE_OPTIONS', process.execPath];
const entrypoint = JSON.parse(image.ENTRYPOINT)[1].replace(image.WORKDIR, tree);

t.test('its user is not root and cannot write, and it holds no build tools', async (t) => {
  t.ok(uid > 0);
  t.match(await execute('env', [...NODE, '-e', 'fs.writeFileSync("dist/new", "")'], options), { stderr: 'EACCES' });
  for (const name of [
    'src',
    'node_modules/typescript',
    'node_modules/esbuild',
    'node_modules/@kubernetes/client-node',
  ]) {
    t.notOk(existsSync(join(tree, name)), name);
  }
});

t.test('check runs', async (t) => {
  const result = await execute('env', [...NODE, entrypoint, 'check', '-'], { ...options, input: FAULTY });
  t.match(result, { code: 1, stdout: '1 error' });
});

t.test('the Kubernetes client loads', async (t) => {
  const script = 'new (require("./dist/kubernetes.js").KubeConfig)()';
  t.has(await execute('env', [...NODE, '-e', script], options), { code: 0, stderr: '' });
});

t.test('the default command serves, denies a bad Service and stops cleanly', async (t) => {
  const server = start('env', [...NODE, entrypoint, ...JSON.parse(image.CMD), '--port=0'], options);
  t.teardown(() => server.stop());
  const [, address] = await eventually('serve to listen', () => /"address":"(https:[^"]+)"/.exec(server.stdout));
  const body = review(service({ annotations: { 'healthcheck-interval': 'soon' } }, 'aws-ccm'));
  const answer = await call(`${address}/validate`, { method: 'POST', body, rejectUnauthorized: false });
  t.equal(answer.body.response.allowed, false);
  t.equal(await server.stop('SIGTERM'), 0);
  t.equal(server.stderr, '');
});
