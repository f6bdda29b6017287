/** CPU per review: ours beside a bare Node HTTPS server and OPA, then ours for each controller. */
import { EVERYTHING_ON, fullReview, typicalService, variedReviews } from './support/inputs.js';
import { interleave, median, memoryOf, printTable, skip } from './support/measure.js';
import { startFloor, startOpa, startOurs } from './support/servers.js';

const ROUNDS = 5;
const medianOf = (samples, field) => median(samples.map((sample) => sample[field]));

async function beside(title, config, reviews, connections) {
  const servers = {
    'Bare Node HTTPS': await startFloor(),
    'ccm-guard': await startOurs(config),
    OPA: await startOpa(),
  };
  const contestants = {};
  for (const [name, server] of Object.entries(servers)) {
    if (server) contestants[name] = await server.prepare(reviews, name === 'OPA' ? 2000 : 10_000, connections);
    else skip(name, 'it is not on PATH');
  }
  const samples = await interleave(contestants, ROUNDS);
  const cpu = (name) => samples[name] && medianOf(samples[name], 'cpu');
  const rows = Object.keys(samples).map((name) => [
    name,
    cpu(name),
    cpu(name) / cpu('Bare Node HTTPS'),
    cpu('OPA') && cpu(name) / cpu('OPA'),
    100 * medianOf(samples[name], 'denied'),
    memoryOf(servers[name].pid, 'VmHWM'),
  ]);
  printTable(
    `${title}, ${connections} at a time`,
    ['Server', 'CPU µs per review', '× bare', '× OPA', 'Denied %', 'Peak MB'],
    rows,
  );
  await Promise.all(Object.values(servers).map((server) => server?.stop()));
}

export default async function run({ seed }) {
  const typical = Array.from({ length: 500 }, (_, index) => ({
    path: '/validate',
    body: fullReview(typicalService(index)),
  }));
  const varied = await variedReviews(seed, 400);
  const mix = varied[0].reviews.flatMap((_, index) => varied.map(({ reviews }) => reviews[index]));
  for (const connections of [16, 1]) {
    await beside(
      'Production AWS Services',
      { ...EVERYTHING_ON, controllers: ['aws-ccm', 'aws-lbc'] },
      typical,
      connections,
    );
    await beside('A mix of providers, creates and updates, validate and mutate', EVERYTHING_ON, mix, connections);
  }

  const servers = [];
  const contestants = {};
  for (const { controller, config, reviews } of varied) {
    servers.push(await startOurs({ ...EVERYTHING_ON, ...config }));
    contestants[controller] = await servers.at(-1).prepare(reviews, 6000);
  }
  const samples = await interleave(contestants, ROUNDS);
  const cpu = (name) => medianOf(samples[name], 'cpu');
  const rows = Object.keys(samples).map((name) => [
    name,
    cpu(name),
    cpu(name) / cpu('aws-ccm'),
    100 * medianOf(samples[name], 'denied'),
  ]);
  printTable('By controller', ['Controller', 'CPU µs per review', '× aws-ccm', 'Denied %'], rows);
  await Promise.all(servers.map((server) => server.stop()));
}
