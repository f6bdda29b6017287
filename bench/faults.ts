/** 200,000 seeded malformed inputs. None may crash, hang, make a rule throw or show a stack trace. */
import { feed } from '../test/support/malformed.js';
import { printTable } from './support/measure.js';

const COUNTS = { reviews: 110_000, manifests: 60_000, configs: 30_000 };

export default async function ({ seed }) {
  const rows = [];
  for (const [family, count] of Object.entries(COUNTS)) {
    const { faults, outcomes, slowest } = await feed(family, seed, count);
    rows.push([family, ...[count, outcomes.judged, outcomes.refused, faults.length].map(String), slowest]);
    for (const [fault, input] of new Map(
      faults.map(({ fault, input }) => [
        fault
          .replace(/^\S+: /, '')
          .split('\n', 3)
          .join('\n'),
        input,
      ]),
    ))
      console.log(`\n${fault}\n${JSON.stringify(input)}`);
    if (faults.length > 0) process.exitCode = 1;
  }
  printTable('Malformed input', ['Input', 'Made', 'Judged', 'Refused', 'Faults', 'Slowest 20, ms'], rows);
}
