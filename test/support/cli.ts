import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { run } from '../../src/cli/program.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BINARY = join(ROOT, 'dist/main.js');

const scratch = mkdtempSync(join(tmpdir(), 'ccm-guard-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that holds the given files, and goes when the process ends. Objects are written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, 'f'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const plain = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, name), plain ? content : JSON.stringify(content, undefined, 2));
  }
  return folder;
}

/** Runs the CLI in this process. */
export async function cli(args, { input = '', env = {} } = {}) {
  const result = { code: 0, stdout: '', stderr: '' };
  const output = (name) => ({ write: (text) => (result[name] += text) });
  const stdin = Readable.from([Buffer.from(input)]);
  result.code = await run(args, { stdin, stdout: output('stdout'), stderr: output('stderr'), env });
  return result;
}

/** Runs the built binary. */
export function binary(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BINARY, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { code: status, stdout, stderr };
}
