import { readdirSync, readFileSync } from 'node:fs';

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = (values) => quantile(values, 0.5);

/** The CPU time of all of a process's threads, in microseconds. Linux only. */
export const cpuOf = (pid) =>
  readdirSync(`/proc/${pid}/task`).reduce(
    (sum, task) => sum + parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8')) / 1000,
    0,
  );

/** The CPU time of some work in this process, in milliseconds. */
export function cpuSpentOn(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Resident memory in MB: `VmRSS` now, or `VmHWM` at its peak. */
export const memoryOf = (pid, field = 'VmRSS') =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** Runs every contestant once in each round, in rotating order, and gives each one's samples by name. */
export async function interleave(contestants, rounds) {
  const entries = Object.entries(contestants);
  const samples = Object.fromEntries(entries.map(([name]) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const index of entries.keys()) {
      const [name, run] = entries[(index + round) % entries.length];
      samples[name].push(await run());
    }
  }
  return samples;
}

export function printTable(title, columns, rows) {
  const cell = (value) =>
    typeof value === 'number' ? value.toLocaleString('en', { maximumSignificantDigits: 3 }) : (value ?? '');
  const lines = [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.map(cell).join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

export const skip = (peer, why) => console.log(`\nSkipped ${peer}: ${why}.`);
