/** Two replicas on a real API server, under churn and one fault after another. It fails if any of its checks does. */
import { setTimeout as sleep } from 'node:timers/promises';
import { leaderOf, metric } from '../test/e2e/support/cluster.js';
import { AWS, GROUP_LABEL } from '../test/e2e/support/node-groups.js';
import { eventually } from '../test/e2e/support/processes.js';
import { seeded } from '../test/support/random.js';
import { labelFaults, reportFaults } from './support/convergence.js';
import { startFaultyProxy } from './support/faulty-proxy.js';
import { FLEET_CONFIG, fleetService, GROUPS, startFleet } from './support/fleet.js';
import { fullReview } from './support/inputs.js';
import { encodeRequest, openConnection } from './support/load.js';
import { median, memoryOf, printTable } from './support/measure.js';
import { repeat } from './support/pace.js';
import { startOurs } from './support/servers.js';
import { SlowClients } from './support/slow-clients.js';

const [NODES, SERVICES] = [300, 500];
const CONFIG = { ...FLEET_CONFIG, nodeGroups: { enabled: true, graceSeconds: 5 } };
const CALM_SECONDS = 20;
const CONVERGE_SECONDS = 120;
/** Of the last quarter of the run over the second. The first is the warm-up. */
const MOST_GROWTH = 1.1;
/** Twice the longest of the server's timeouts. */
const MOST_STALL_SECONDS = 240;

function variant(annotations, spec = {}) {
  const object = fleetService(SERVICES + 5);
  Object.assign(object.metadata.annotations, annotations);
  Object.assign(object.spec, spec);
  return object;
}
const selecting = (group) => variant({ [`${AWS}target-node-labels`]: `${GROUP_LABEL}=group-${group}` });
const live = (object) => ({ ...object, status: { loadBalancer: { ingress: [{ hostname: 'lb.example' }] } } });
const encode = (...objects) => encodeRequest('/validate', fullReview(...objects));

/** Verdicts that no fault may change. From half a list of Nodes, a move to another group would be denied. */
const CERTAIN = [
  ...Array.from({ length: GROUPS }, (_, group) => [encode(live(selecting(group)), live(selecting(0))), true]),
  // The first would be a new NLB of the CCM, which an opt-in rule forbids.
  ...Array.from({ length: 40 }, (_, index) => [encode(fleetService(SERVICES + index)), index > 0 && index % 10 !== 9]),
];

/** 100 Nodes in each zone times 6 ports pass a quota, which can be denied only while the Nodes are known. */
const OVER_QUOTA = encode(
  variant(
    { [`${AWS}target-node-labels`]: undefined },
    { ports: [80, 81, 82, 83, 84, 443].map((port) => ({ name: `p${port}`, port, protocol: 'TCP' })) },
  ),
);

/** A replica that is sent 20 reviews a second, and whose memory is sampled, until it is stopped. */
async function startReplica(proxy, tally) {
  const server = await startOurs(CONFIG, ['--kubeconfig', proxy.kubeconfig]);
  const connection = await openConnection(server.port);
  const allows = async (request) => (await connection.send(request)).includes('"allowed":true');
  const knowsNodes = async () => (await metric(server, 'fact_staleness_seconds{fact="nodes"}')) === 0;
  async function ask(step) {
    const [request, allowed] = CERTAIN[step % CERTAIN.length];
    tally.reviews++;
    if ((await allows(request)) !== allowed) tally.wrong++;
    if (step % 40 > 0) return;
    const [before, admitted, after] = [await knowsNodes(), await allows(OVER_QUOTA), await knowsNodes()];
    tally.reviews++;
    if (admitted) tally[before && after ? 'wrong' : 'unknown']++;
  }
  const memory = [];
  const stop = new AbortController();
  const running = [
    repeat(20, stop.signal, (step) => ask(step).catch(() => tally.unanswered++)),
    repeat(0.5, stop.signal, () => memory.push({ at: performance.now(), mb: memoryOf(server.pid) })),
  ];
  return { ...server, memory, stop: async () => (stop.abort(), await Promise.all(running), server.stop()) };
}

/** Nodes join, leave and change groups. Services gain and lose faults, and list other groups. */
function churn(cluster, random, signal) {
  const annotate = (index, key, value) =>
    cluster.admin('PATCH', `/api/v1/namespaces/team-${index % 50}/services/web-${index}`, {
      metadata: { annotations: { [AWS + key]: value } },
    });
  // Only a new Node changes its group, and it then goes back, so that no group is ever empty.
  async function relabel() {
    const index = cluster.churn.next - 1;
    for (const group of [random.int(0, 19), index % GROUPS]) {
      const metadata = { labels: { [GROUP_LABEL]: `group-${group}` } };
      await cluster.admin('PATCH', `/api/v1/nodes/node-${index}`, { metadata });
      await sleep(1000);
    }
  }
  const groups = () => random.times(1, 3, () => `group-${random.int(0, 19)}`).join();
  const steps = [
    [1, () => cluster.churn.replace()],
    [2, () => cluster.churn.beat()],
    [0.2, relabel],
    [0.5, () => annotate(random.int(0, SERVICES - 1), 'healthcheck-interval', random.pick(['1', '10', '10']))],
    [0.1, () => annotate(50 * random.int(0, SERVICES / 50 - 1), 'node-groups', groups())],
  ];
  // The API server is down at times.
  return Promise.all(steps.map(([rate, step]) => repeat(rate, signal, () => step().catch(() => {}))));
}

/** The seconds until `faults` gives none, or else what it last gave. */
async function convergence(faults, since) {
  let left = ['no answer'];
  const none = async () => (left = await faults()).length === 0 || (await sleep(2000));
  return eventually('convergence', none, CONVERGE_SECONDS).then(
    () => (performance.now() - since) / 1000,
    () => `never: ${left.slice(0, 3).join('; ')}`,
  );
}

export default async function run({ seed, minutes }) {
  const cluster = await startFleet(NODES, SERVICES);
  const proxy = await startFaultyProxy(cluster);
  const tally = { reviews: 0, wrong: 0, unknown: 0, unanswered: 0 };
  const replicas = await Promise.all([startReplica(proxy, tally), startReplica(proxy, tally)]);
  const slow = new SlowClients();
  const inflicted = {};
  const inflict = async ([name, fault]) => (inflicted[name] = (inflicted[name] ?? 0) + ((await fault()) ?? 1));

  async function killLeader() {
    const leader = await leaderOf(replicas);
    await leader.stop();
    replicas[replicas.indexOf(leader)] = await startReplica(proxy, tally);
  }
  const faults = Object.entries({
    'API server restarts': () => cluster.killApiServer().then(cluster.startApiServer),
    'Answers of 429': () => proxy.refuse(429, 10),
    'Slow clients': () => replicas.reduce((sum, { port }) => sum + slow.open(port, OVER_QUOTA), 0),
    'Answers of 410': () => proxy.refuse(410, 5),
  });

  const stop = new AbortController();
  const churning = churn(cluster, seeded(seed), stop.signal);
  const [started, length] = [performance.now(), minutes * 60_000];
  // A leader is killed only at each end, so that the same two processes show their memory in between.
  await inflict(['Leaders killed', killLeader]);
  for (let turn = 0; performance.now() < started + length || turn < faults.length; turn++) {
    await inflict(faults[turn % faults.length]);
    await sleep(Math.min(1000 * CALM_SECONDS, length / 10));
  }
  const quarter = (performance.now() - started) / 4;
  const memories = replicas.map(({ memory }) =>
    [1, 2, 3].map((n) =>
      median(memory.filter(({ at }) => Math.floor((at - started) / quarter) === n).map(({ mb }) => mb)),
    ),
  );
  const stalled = slow.longestSeconds;
  slow.close();
  await inflict(['Leaders killed', killLeader]);
  stop.abort();
  const [replaced] = await churning;

  const since = performance.now();
  const labels = await convergence(() => labelFaults(cluster), since);
  const reports = await convergence(() => reportFaults(cluster, replicas[0].configFile), since);
  await Promise.all(replicas.map((replica) => replica.stop()));
  proxy.stop();
  await cluster.stop();

  const checks = [
    ['Wrong verdicts', tally.wrong, tally.wrong === 0],
    ['Unanswered reviews', tally.unanswered, tally.unanswered === 0],
    ...memories.map((mb, index) => [
      `Resident MB of replica ${index + 1}, in quarters 2, 3 and 4`,
      mb.map(Math.round).join(', '),
      mb[2] <= MOST_GROWTH * mb[0],
    ]),
    ['Longest that a slow client was kept, in seconds', stalled, stalled <= MOST_STALL_SECONDS],
    ['Seconds until node labels are right', labels, typeof labels === 'number'],
    ['Seconds until reports equal a fresh `scan`', reports, typeof reports === 'number'],
  ];
  printTable(
    `Soak of ${minutes} minutes`,
    ['What', 'Result', 'Holds'],
    [
      ['Reviews', tally.reviews],
      ['Over a quota, but admitted while the Nodes were unknown', tally.unknown],
      ['Tries to replace a Node', replaced],
      ...Object.entries(inflicted),
      ...checks.map(([what, result, holds]) => [what, result, holds ? 'Yes' : 'No']),
    ],
  );
  if (checks.some(([, , holds]) => !holds)) process.exitCode = 1;
}
