/** The webhook and `scan` on a real API server with 5,000 Nodes and 10,000 Services, beside one with 10 of each. */
import { appendFileSync, readdirSync } from 'node:fs';
import { setPriority } from 'node:os';
import { eventually } from '../test/e2e/support/processes.js';
import { tool } from '../test/e2e/support/tools.js';
import { folderWith } from '../test/support/cli.js';
import { reviews as awkwardReviews } from './limits.js';
import { countCalls } from './support/bystanders.js';
import { ours, race, timed } from './support/commands.js';
import { FLEET_CONFIG, fleetService, startFleet } from './support/fleet.js';
import { fullReview } from './support/inputs.js';
import { encodeRequest, flood } from './support/load.js';
import { cpuOf, interleave, median, memoryOf, printTable, quantile } from './support/measure.js';
import { latenciesAt, repeat } from './support/pace.js';
import { startFloor, startOurs } from './support/servers.js';

const [NODES, SERVICES] = [5000, 10_000];
const REVIEWS_A_SECOND = 500;
const REPLACED_A_SECOND = 5;
/** An unchanged kubelet posts its status every five minutes. */
const BEATS_A_SECOND = NODES / 300;
const SECONDS = 45;
/** A changed config file has every object judged anew. */
const RELOAD_SECONDS = 15;
const REPORTS = '/apis/openreports.io/v1alpha1/reports?limit=1';

/** Creates of Services that are not stored. One in four goes to /mutate. */
const reviewsOf = (indexes) =>
  indexes.map((index, turn) => ({
    path: turn % 4 === 3 ? '/mutate' : '/validate',
    body: fullReview(fleetService(SERVICES + index)),
  }));
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const follow = (cluster, ...args) => startOurs(FLEET_CONFIG, ['--kubeconfig', cluster.kubeconfig, ...args]);

async function underChurn(cluster) {
  const requests = reviewsOf(upTo(1000)).map(({ path, body }) => encodeRequest(path, body));
  async function measure(server, seconds, during = []) {
    await flood(server.port, requests, 5000);
    const [stop, cpu, started] = [new AbortController(), cpuOf(server.pid), performance.now()];
    const background = [
      [REPLACED_A_SECOND, () => cluster.churn.replace()],
      [BEATS_A_SECOND, () => cluster.churn.beat()],
      ...during,
    ].map(([rate, step]) => repeat(rate, stop.signal, step));
    const latencies = await latenciesAt(REVIEWS_A_SECOND, seconds, server.port, requests);
    const elapsed = (performance.now() - started) / 1000;
    const cores = (cpuOf(server.pid) - cpu) / elapsed / 1e6;
    stop.abort();
    const [replaced] = await Promise.all(background);
    const spread = [0.5, 0.99, 0.999, 1].map((share) => quantile(latencies, share));
    return [...spread, cores, memoryOf(server.pid, 'VmHWM'), replaced / elapsed];
  }

  const floor = await startFloor();
  const rows = [['Bare Node HTTPS', ...(await measure(floor, SECONDS / 3))]];
  await floor.stop();
  async function lead(title) {
    const guard = await follow(cluster);
    const reload = () => appendFileSync(guard.configFile, '\n');
    rows.push([title, ...(await measure(guard, SECONDS, [[1 / RELOAD_SECONDS, reload]]))]);
    await eventually('the reports', async () => (await cluster.admin('GET', REPORTS)).items.length > 0);
    await guard.stop('SIGTERM');
  }
  await lead('ccm-guard, sharing cores with the control plane');
  // In a cluster, the API server and etcd have machines of their own.
  for (const pid of cluster.pids()) for (const thread of readdirSync(`/proc/${pid}/task`)) setPriority(+thread, 19);
  await lead('ccm-guard, with the control plane at low priority');
  printTable(
    `${REVIEWS_A_SECOND} reviews a second while Nodes churn and full audits run (targets: p99 10 ms, 200 MB)`,
    ['Server', 'p50 ms', 'p99 ms', 'p99.9 ms', 'Longest ms', 'Cores', 'Peak MB', 'Nodes replaced a second'],
    rows,
  );
}

/** Each review has instance targets, in node groups that both clusters have. */
async function byNodes(clusters) {
  const reviews = reviewsOf(upTo(SERVICES).filter((index) => index % 5 === 0 && index % 250 < 50 && index % 500 < 250));
  const servers = [];
  const contestants = {};
  for (const [name, cluster] of Object.entries(clusters)) {
    servers.push(await follow(cluster, '--no-reports'));
    contestants[name] = await servers.at(-1).prepare(reviews, 5000);
  }
  const samples = Object.entries(await interleave(contestants, 5));
  const cpu = samples.map(([, runs]) => median(runs.map((run) => run.cpu)));
  printTable(
    'Reviews of Services with instance targets (target: 1.5 times)',
    ['Cluster', 'CPU µs per review', '× small', 'Denied %'],
    samples.map(([name, runs], index) => [name, cpu[index], cpu[index] / cpu[0], 100 * runs[0].denied]),
  );
  await Promise.all(servers.map((server) => server.stop()));
}

/** `check` reads the objects as `kubectl get -o json` gives them. Listing is kubectl's, with nothing parsed. */
async function scanning(clusters) {
  const rows = [];
  for (const [name, cluster] of Object.entries(clusters)) {
    const files = { 'ccm-guard.json': FLEET_CONFIG };
    for (const kind of ['Node', 'Service']) {
      const { items } = await cluster.admin('GET', `/api/v1/${kind.toLowerCase()}s`);
      for (const item of items) delete Object.assign(item, { apiVersion: 'v1', kind }).metadata.managedFields;
      files[`${kind}.json`] = { apiVersion: 'v1', kind: 'List', items };
    }
    const cwd = folderWith(files);
    const raw = (path) => timed(cwd, tool('kubectl'), '--kubeconfig', cluster.kubeconfig, 'get', '--raw', path);
    const { nodes, services, scan, check } = await race(
      {
        nodes: raw('/api/v1/nodes'),
        services: raw('/api/v1/services'),
        scan: ours(cwd, 'scan', '--kubeconfig', cluster.kubeconfig),
        check: ours(cwd, 'check', 'Node.json', 'Service.json', '--nodes', 'Node.json'),
      },
      3,
    );
    const listing = nodes.ms + services.ms;
    rows.push([name, listing, scan.ms, check.ms, Math.max(0, scan.ms - listing) / check.ms, scan.mb, check.mb]);
  }
  printTable(
    '`scan` (target: 3 times `check`, beyond listing)',
    ['Cluster', 'Listing ms', '`scan` ms', '`check` ms', '× `check`, beyond listing', '`scan` MB', '`check` MB'],
    rows,
  );
}

export default async function run() {
  const [small, large] = await Promise.all([startFleet(10, 10), startFleet(NODES, SERVICES)]);
  const clusters = { '10 Nodes, 10 Services': small, '5,000 Nodes, 10,000 Services': large };
  await underChurn(large);
  await awkwardReviews(/at once|^Two objects/, () => follow(large));
  await byNodes(clusters);
  await scanning(clusters);
  const writes = await countCalls(small);
  if (writes.some(([, concernsUs, calls]) => concernsUs !== calls > 0)) process.exitCode = 1;
  printTable(
    "Calls under the chart's webhook configurations (target: none for a write that does not concern us)",
    ['Write', 'Concerns us', 'Calls'],
    writes.map(([write, concernsUs, calls]) => [write, concernsUs ? 'Yes' : 'No', calls]),
  );
  await Promise.all([small.stop(), large.stop()]);
}
