/**
 * ccm-guard, Gatekeeper and Kyverno behind one real API server. A peer runs if it is on PATH, and GATEKEEPER_CRDS or
 * KYVERNO_CRDS names the folder of its CRDs. PEER_URLS lists webhooks that are running already with the checks of
 * baseline.rego, as `name=https://…` with spaces between, and PEER_CA names their CA's file; only latency is known of them.
 */
import { readFileSync } from 'node:fs';
import { Agent } from 'node:https';
import { create } from '../test/e2e/support/cluster.js';
import { NAMESPACE } from '../test/e2e/support/control-plane.js';
import { eventually } from '../test/e2e/support/processes.js';
import { startFleet } from './support/fleet.js';
import { fullReview, typicalService } from './support/inputs.js';
import { encodeRequest, flood } from './support/load.js';
import { cpuOf, interleave, median, memoryOf, printTable, quantile } from './support/measure.js';
import { DENIED, WARNED } from './support/peer-policies.js';
import { CONTESTANTS } from './support/peer-servers.js';

const [ROUNDS, BATCH] = [5, 300];
const WARM_UP_SECONDS = 3;
const LABEL = 'bench.example/contestant';
const DRY_RUN = '/api/v1/namespaces/team-0/services?dryRun=All';
const OURS = ['No webhook', 'Bare Node HTTPS', 'ccm-guard'];

const slugOf = (name) => name.toLowerCase().replaceAll(/\W/g, '-');
const base64 = (text) => Buffer.from(text).toString('base64');

/** The object as only this contestant's webhook will see it. */
const addressed = (name, { metadata, ...object }) => ({
  ...object,
  metadata: { ...metadata, namespace: 'team-0', labels: { ...metadata.labels, [LABEL]: slugOf(name) } },
});

function peersByUrl() {
  const { PEER_URLS = '', PEER_CA } = process.env;
  const caBundle = PEER_CA && base64(readFileSync(PEER_CA));
  return (PEER_URLS.match(/\S+/g) ?? []).map((entry) => {
    const [, name, url] = /^([^=]+)=(https:.+)$/.exec(entry) ?? [];
    if (!url) throw new Error(`PEER_URLS: expected name=https://…, not ${entry}`);
    return [name, { clientConfig: { url, caBundle } }];
  });
}

/** Each has the same entry, which fails closed. Through a Service, as in production, the API server speaks HTTP/1.1. */
function register(cluster, servers) {
  const service = { name: 'ccm-guard', namespace: NAMESPACE };
  const webhooks = Object.entries(servers).map(([name, { port, path, clientConfig }]) => ({
    name: `${slugOf(name)}.bench.example`,
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    timeoutSeconds: 30,
    clientConfig: clientConfig ?? { service: { ...service, port, path }, caBundle: base64(cluster.cert) },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], resources: ['services'], operations: ['CREATE'] }],
    objectSelector: { matchLabels: { [LABEL]: slugOf(name) } },
  }));
  return create(
    cluster,
    { apiVersion: 'v1', kind: 'Service', metadata: service, spec: { type: 'ExternalName', externalName: 'localhost' } },
    {
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: 'bench' },
      webhooks,
    },
  );
}

/** With no API server between, which also warms each server up. Dry runs, so that Kyverno writes no report. */
async function directly(servers) {
  const reviews = Array.from({ length: 500 }, (_, index) => fullReview(addressed('direct', typicalService(index))));
  for (const { request } of reviews) request.dryRun = true;
  const contestants = {};
  for (const [name, { pid, port, path }] of servers) {
    const requests = reviews.map((review) => encodeRequest(path, review));
    const warm = cpuOf(pid) + 1e6 * WARM_UP_SECONDS;
    while (cpuOf(pid) < warm) await flood(port, requests, 1000);
    contestants[name] = async () => {
      const before = cpuOf(pid);
      const denied = await flood(port, requests, 2000);
      return { cpu: (cpuOf(pid) - before) / 2000, denied };
    };
  }
  const samples = await interleave(contestants, ROUNDS);
  const cpu = (name) => median(samples[name].map((sample) => sample.cpu));
  printTable(
    'Reviews sent directly, 16 at a time',
    ['Webhook', 'CPU µs per review', '× ccm-guard', 'Peak MB', 'Denied %'],
    servers.map(([name, { pid }]) => [
      name,
      cpu(name),
      cpu(name) / cpu('ccm-guard'),
      memoryOf(pid, 'VmHWM'),
      100 * samples[name][0].denied,
    ]),
  );
}

export default async function run() {
  const byUrl = peersByUrl();
  const cluster = await startFleet(10, 0);
  const servers = {};
  for (const [name, start] of Object.entries(CONTESTANTS)) {
    const server = await start(cluster);
    if (server) servers[name] = server;
  }
  await register(cluster, Object.assign(servers, Object.fromEntries(byUrl)));
  const names = ['No webhook', ...Object.keys(servers)];
  const api = cluster.apiOver(new Agent({ keepAlive: true }));

  async function denies(name, object) {
    const { code, body } = await api('POST', DRY_RUN, addressed(name, object));
    if (code !== 201 && !body.message.includes('denied the request')) throw new Error(`${name}: ${body.message}`);
    return code !== 201;
  }

  /** Each peer must show every one of the 25 checks before it is timed. */
  for (const name of names.filter((name) => !OURS.includes(name))) {
    for (const [index, object] of DENIED.entries())
      await eventually(`${name} to deny for check ${index + 1}`, () => denies(name, object));
    await eventually(`${name} to warn`, async () => {
      const { code, stderr } = await cluster.kubectl(
        ['create', '--dry-run=server', '-f', '-'],
        addressed(name, WARNED),
      );
      return code === 0 && stderr.includes('unknown annotation');
    });
  }
  await eventually('ccm-guard to deny', () => denies('ccm-guard', typicalService(9)));

  async function batch(name, clients, total) {
    const { pid } = servers[name] ?? {};
    const [cpu, latencies] = [pid && cpuOf(pid), []];
    let [sent, denied] = [0, 0];
    async function client() {
      while (sent < total) {
        const object = typicalService(sent++);
        const started = performance.now();
        if (await denies(name, object)) denied++;
        latencies.push(performance.now() - started);
      }
    }
    await Promise.all(Array.from({ length: clients }, client));
    return { latencies, denied: denied / total, cpu: pid && (cpuOf(pid) - cpu) / total };
  }

  await directly(Object.entries(servers).filter(([, { pid }]) => pid));
  for (const name of names) await batch(name, 8, BATCH);
  for (const clients of [1, 8]) {
    const samples = await interleave(
      Object.fromEntries(names.map((name) => [name, () => batch(name, clients, BATCH)])),
      ROUNDS,
    );
    const cpu = (name) => median(samples[name].map((sample) => sample.cpu));
    const rows = names.map((name) => {
      const latencies = samples[name].flatMap((sample) => sample.latencies);
      const { pid } = servers[name] ?? {};
      const own = pid ? [cpu(name), cpu(name) / cpu('ccm-guard'), memoryOf(pid, 'VmHWM')] : ['', '', ''];
      return [name, ...own, median(latencies), quantile(latencies, 0.99), 100 * samples[name][0].denied];
    });
    printTable(
      `Dry-run creates through the API server, ${clients} at a time`,
      ['Webhook', 'CPU µs per review', '× ccm-guard', 'Peak MB', 'p50 ms', 'p99 ms', 'Denied %'],
      rows,
    );
  }
  await Promise.all([cluster, ...Object.values(servers)].map((it) => it.stop?.()));
}
