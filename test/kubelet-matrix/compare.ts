/**
 * Starts real kubelets with each setting of the matrix, and checks that `check` gives an error exactly when the
 * kubelet exits. Arguments pick releases. Each is installed from conda-forge into KUBELETS/<release>.
 */
import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { install } from '../e2e/support/tools.js';
import { cli, folderWith, ROOT } from '../support/cli.js';
import { runKubelet } from './kubelet.js';
import { startRuntime } from './runtime.js';
import { BASELINE, RELEASES, settingsFor } from './settings.js';

const releases = process.argv.length > 2 ? process.argv.slice(2) : RELEASES;
const unknown = releases.find((release) => !RELEASES.includes(release));
if (unknown) throw new Error(`${unknown} is not one of ${RELEASES.join(', ')}`);

function kubeletOf(release) {
  const prefix = join(process.env.KUBELETS ?? join(ROOT, '.cache/kubelets'), release);
  if (!existsSync(join(prefix, 'bin/kubelet'))) install(prefix, [`kubernetes-node=${release}`]);
  return join(prefix, 'bin/kubelet');
}

async function errorsIn({ flags, config }, release) {
  const unit = `[Service]\nExecStart=/usr/bin/kubelet ${flags.map((flag) => `'${flag}'`).join(' ')}\n`;
  const folder = folderWith({ 'kubelet.service': unit, 'config.json': config });
  const { stdout } = await cli(['check', folder, '--kubernetes-version', release, '--output', 'json']);
  return JSON.parse(stdout).findings.filter(({ severity }) => severity === 'error');
}

const scratch = mkdtempSync(join(tmpdir(), 'kubelet-matrix-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
chmodSync(scratch, 0o755);
const socket = join(scratch, 'runtime.sock');
const runtime = await startRuntime(socket);

for (const release of releases) {
  const binary = kubeletOf(release);
  const baseline = await runKubelet(binary, BASELINE, scratch, socket);
  if (!baseline.started) throw new Error(`kubelet ${release} does not start here at all: ${baseline.reason}`);
  const settings = settingsFor(release);
  let [exited, disagreements] = [0, 0];
  for (const setting of settings) {
    const { started, reason } = await runKubelet(binary, setting, scratch, socket);
    const [error] = await errorsIn(setting, release);
    if (!started) exited++;
    if (started === (error === undefined)) continue;
    disagreements++;
    process.exitCode = 1;
    console.log(
      `${release} ${JSON.stringify(setting)}\n  ${started ? `false denial: ${error.message}` : `missed: ${reason}`}`,
    );
  }
  console.log(`kubelet ${release}: ${settings.length} settings, ${exited} fatal, ${disagreements} disagreements`);
}
runtime.close();
