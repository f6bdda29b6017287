import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toYaml } from '../../src/yaml/write.js';
import { BINARY, folderWith } from '../../test/support/cli.js';
import { interleave, median } from './measure.js';

const GNU_TIME = '/usr/bin/time';
const report = join(folderWith(), 'time');

/** A contestant that runs a program to its end. Peak memory needs GNU time. */
export const timed =
  (cwd, ...command) =>
  () => {
    const [program, ...args] = existsSync(GNU_TIME)
      ? [GNU_TIME, '--quiet', '--format=%M', `--output=${report}`, ...command]
      : command;
    const started = performance.now();
    const { status, stderr } = spawnSync(program, args, {
      cwd,
      stdio: ['ignore', 'ignore', 'pipe'],
      maxBuffer: 2 ** 30,
    });
    const ms = performance.now() - started;
    if (status !== 0 && status !== 1) throw new Error(`${command.join(' ')}: ${stderr}`);
    return { ms, mb: existsSync(report) ? Number(readFileSync(report, 'utf8')) / 1024 : undefined };
  };

export const ours = (cwd, ...args) => timed(cwd, process.execPath, BINARY, ...args);

/** Median time and peak memory, by contestant. */
export async function race(contestants, rounds) {
  const samples = Object.entries(await interleave(contestants, rounds));
  return Object.fromEntries(
    samples.map(([name, runs]) => [
      name,
      { ms: median(runs.map(({ ms }) => ms)), mb: median(runs.map(({ mb }) => mb)) },
    ]),
  );
}

export const documents = (count, make) => Array.from({ length: count }, (_, index) => toYaml(make(index)));
export const asStream = (texts) => texts.join('---\n');
