import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { folderWith, ROOT } from '../support/cli.js';
import { review, service } from '../support/objects.js';
import { FAULTY } from '../support/samples.js';
import { call } from './support/control-plane.js';
import { eventually, execute, start } from './support/processes.js';
import { tool } from './support/tools.js';

async function npm(cwd, ...args) {
  // tap's loaders must not reach the build that npm runs.
  const { code, stderr } = await execute('npm', args, { cwd, env: { ...process.env, NODE_OPTIONS: '' } });
  if (code !== 0) throw new Error(stderr);
}

async function packed() {
  const folder = folderWith();
  await npm(ROOT, 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

for (const [name, locate] of Object.entries({ 'npm pack': packed, 'a git URL': () => `git+${pathToFileURL(ROOT)}` })) {
  await t.test(`installed from ${name}, outside the checkout`, async (t) => {
    const cwd = folderWith({
      'package.json': {},
      'web.yaml': FAULTY,
      'kubelet.yaml': 'apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nmaxPods: many\n',
    });
    await npm(cwd, 'install', '--prefer-offline', await locate());
    const bin = join(cwd, 'node_modules/.bin');
    const options = { cwd, env: { PATH: bin + delimiter + process.env.PATH } };
    t.match(await execute('ccm-guard', ['check', 'web.yaml', 'kubelet.yaml'], options), {
      code: 1,
      stdout: '2 errors',
    });
    t.match(await execute(tool('kubectl'), ['ccm-guard', 'check', 'web.yaml'], options), {
      code: 1,
      stdout: 'web.yaml:7:5',
    });

    const server = start('ccm-guard', ['serve', '--port', '0'], options);
    t.teardown(() => server.stop());
    const [, address] = await eventually('serve to listen', () =>
      /"address":"(https:\/\/127\.0\.0\.1:\d+)"/.exec(server.stdout),
    );
    const body = review(service({ annotations: { scheme: 'internal' } }, 'aws-ccm'));
    const answer = await call(`${address}/validate`, { method: 'POST', body, rejectUnauthorized: false });
    t.equal(answer.body.response.allowed, false);
  });
}
