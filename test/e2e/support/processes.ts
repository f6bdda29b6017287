import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** Starts a program that ends, at the latest, with this process. */
export function start(command, args, { input = '', ...options } = {}) {
  const child = spawn(command, args, options);
  const started = { pid: child.pid, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream]?.setEncoding('utf8').on('data', (text) => (started[stream] += text));
  child.stdin?.on('error', () => {}).end(input);
  running.add(child);
  const closed = once(child, 'close').then(([code]) => (running.delete(child), code));
  return Object.assign(started, { closed, stop: (signal = 'SIGKILL') => (child.kill(signal), closed) });
}

export async function execute(command, args, options) {
  const started = start(command, args, options);
  const code = await started.closed;
  return { code, stdout: started.stdout, stderr: started.stderr };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Polls until `probe` gives something truthy, and returns that. */
export async function eventually(what, probe, seconds = 120) {
  const deadline = Date.now() + seconds * 1000;
  for (let cause; ; await sleep(100)) {
    try {
      const result = await probe();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`timed out waiting for ${what}`, { cause });
  }
}
