import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const NOBODY = 65534;
const PATIENCE_MS = 60_000;

/** New user, network and mount namespaces: only loopback, and none of the host's sockets or state. */
const SANDBOX = [
  ...['--user', '--map-root-user', '--net', '--mount', 'sh', '-ec'],
  'ip link set lo up; for folder in /run /var/lib /var/log; do mount -t tmpfs none $folder; done; exec "$@"',
  'sh',
];

/** What a kubelet needs to start with no API server and no privileges. */
const STANDALONE = [
  '--anonymous-auth=false',
  '--authentication-token-webhook=false',
  '--authorization-mode=AlwaysAllow',
  '--cgroups-per-qos=false',
  '--enforce-node-allocatable=',
  '--enable-server=false',
  '--healthz-port=0',
  '--fail-swap-on=false',
  '--volume-plugin-dir=/var/lib/plugins',
  '--feature-gates=KubeletInUserNamespace=true',
];

/** Runs a kubelet until it has started or exited. `reason` is its last error. */
export async function runKubelet(binary, { flags, config }, scratch, socket) {
  const folder = mkdtempSync(join(scratch, 'run-'));
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'config.json'), JSON.stringify(config));
  const own = ['--config=config.json', `--container-runtime-endpoint=unix://${socket}`, ...STANDALONE];
  const child = spawn('unshare', [...SANDBOX, binary, ...own, ...flags], {
    cwd: folder,
    env: { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: PATIENCE_MS,
    killSignal: 'SIGKILL',
    ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }),
  });
  let log = '';
  const started = () => log.includes('"Started kubelet"');
  child.stderr.setEncoding('utf8').on('data', (text) => {
    log += text;
    if (started()) child.kill('SIGKILL');
  });
  const [, signal] = await once(child, 'close');
  if (signal && !started()) throw new Error(`${binary} neither started nor exited:\n${log}`);
  return { started: started(), reason: log.split('\n').findLast((line) => /^(?:E\d|Error)/.test(line)) ?? log };
}
