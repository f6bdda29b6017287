/** npm run bench -- [SUITE...] [--seed N] [--minutes N]. Peers come from PATH, and any that is missing is named. */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const SUITES = ['reviews', 'check', 'commands', 'scale', 'soak', 'peers', 'faults', 'limits'];
const USUAL = ['reviews', 'check'];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string' }, minutes: { type: 'string', default: '20' } },
});
const unknown = positionals.find((suite) => !SUITES.includes(suite));
if (unknown) throw new Error(`no suite is named ${unknown}; there are ${SUITES.join(', ')}`);

const seed = Number(values.seed ?? Date.now() % 1e6);
const minutes = Number(values.minutes);
if (!(minutes > 0)) throw new Error(`--minutes is the length of the soak, and cannot be ${values.minutes}`);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, seed ${seed}`);
for (const suite of positionals.length > 0 ? positionals : USUAL)
  await (await import(`./${suite}.js`)).default({ seed, minutes });
