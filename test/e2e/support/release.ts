/** A Helm release on a real API server. This file stands in for the kubelet and for the Service's proxy. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderWith } from '../../support/cli.js';
import { create } from './cluster.js';
import { NAMESPACE, startControlPlane } from './control-plane.js';
import { CHART, helm, startServer } from './guard.js';
import { eventually } from './processes.js';

export const ACCOUNT = `system:serviceaccount:${NAMESPACE}:ccm-guard`;

/** A control plane that calls a webhook at its Service's endpoints, and records our ServiceAccount's requests. */
export async function startCluster() {
  const rules = [{ level: 'Metadata', users: [ACCOUNT] }];
  const folder = folderWith({ 'policy.json': { apiVersion: 'audit.k8s.io/v1', kind: 'Policy', rules } });
  const cluster = await startControlPlane([
    '--enable-aggregator-routing',
    `--audit-policy-file=${join(folder, 'policy.json')}`,
    `--audit-log-path=${join(folder, 'audit.log')}`,
  ]);
  const audited = () =>
    readFileSync(join(folder, 'audit.log'), 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return Object.assign(cluster, { audited });
}

/** Hands new connections to the ready pods in turn. As with kube-proxy, an open connection stays with its pod. */
async function startProxy(cluster, pods) {
  let turn = 0;
  const proxy = createServer((socket) => {
    const ready = [...pods].filter((pod) => pod.ready);
    if (ready.length === 0) return socket.resetAndDestroy();
    const upstream = connect(ready[turn++ % ready.length].port, '127.0.0.1');
    for (const end of [socket, upstream]) end.on('error', () => [socket, upstream].forEach((it) => it.destroy()));
    socket.pipe(upstream).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  // A slice of type IPv4 may not hold a loopback address.
  await create(cluster, {
    apiVersion: 'discovery.k8s.io/v1',
    kind: 'EndpointSlice',
    metadata: { name: 'ccm-guard', namespace: NAMESPACE, labels: { 'kubernetes.io/service-name': 'ccm-guard' } },
    addressType: 'FQDN',
    endpoints: [{ addresses: ['127.0.0.1'], conditions: { ready: true } }],
    ports: [{ name: 'webhook', port: proxy.address().port }],
  });
}

export const podOf = async (cluster) =>
  (await cluster.api('GET', `/apis/apps/v1/namespaces/${NAMESPACE}/deployments/ccm-guard`)).body.spec.template.spec;

export async function tokenOf(cluster) {
  const account = `/api/v1/namespaces/${NAMESPACE}/serviceaccounts/${(await podOf(cluster)).serviceAccountName}`;
  return (await cluster.api('POST', `${account}/token`, {})).body.status.token;
}

async function filesOf(cluster, { configMap, secret }) {
  const path = configMap ? `configmaps/${configMap.name}` : `secrets/${secret.secretName}`;
  const { data } = (await cluster.api('GET', `/api/v1/namespaces/${NAMESPACE}/${path}`)).body;
  return Object.fromEntries(
    Object.entries(data).map(([name, text]) => [name, configMap ? text : Buffer.from(text, 'base64')]),
  );
}

/** Runs the stored Deployment's container with its arguments, volumes and ServiceAccount, on free ports. */
async function startPod(cluster) {
  const spec = await podOf(cluster);
  const [{ args, volumeMounts, readinessProbe }] = spec.containers;
  let flags = args.slice(1);
  for (const { name, mountPath } of volumeMounts) {
    const volume = spec.volumes.find((it) => it.name === name);
    const folder = folderWith(await filesOf(cluster, volume));
    flags = flags.map((flag) => flag.replace(`=${mountPath}/`, `=${folder}/`));
  }
  const outside = ['--port=0', '--metrics-port=0', `--kubeconfig=${cluster.kubeconfigFor(await tokenOf(cluster))}`];
  const pod = Object.assign(await startServer({}, [...flags, ...outside]), { ready: true });

  let running = true;
  pod.closed.then(() => (running = pod.ready = false));
  void (async () => {
    for (; running; await sleep(250)) {
      pod.ready = (await pod.get(readinessProbe.httpGet.path).catch(() => undefined))?.code === 200;
    }
  })();
  return pod;
}

/** Installs the chart. No pod runs until `startPods`. */
export async function install(cluster, values) {
  const run = (args, given) => helm([...args, '--kubeconfig', cluster.kubeconfig], given);
  await run(['install', 'ccm-guard', CHART], values);
  const pods = new Set();
  await startProxy(cluster, pods);

  async function add() {
    const pod = await startPod(cluster);
    pods.add(pod);
    pod.closed.then(() => pods.delete(pod));
  }

  return {
    pods: () => [...pods],
    startPods: (count = 2) => Promise.all(Array.from({ length: count }, add)),
    killPods: () => Promise.all([...pods].map((pod) => pod.stop())),
    upgrade: (next) => run(['upgrade', 'ccm-guard', CHART], next),
    uninstall: () => run(['uninstall', 'ccm-guard']),
    /** As the Deployment's strategy has it: an old pod is told to stop once a new one is ready. Gives the exit codes. */
    async restart() {
      const stopping = [];
      for (const old of [...pods]) {
        await add();
        stopping.push(old.stop('SIGTERM'));
      }
      return Promise.all(stopping);
    },
  };
}

/** The API server's answer to the creation of a Service, which is not stored. */
export const attempt = (cluster, object) =>
  cluster.api('POST', `/api/v1/namespaces/${object.metadata.namespace}/services?dryRun=All`, object);

/** Waits until the API server gives that answer, since it learns of a webhook configuration a moment late. */
export const answered = (cluster, object, code) =>
  eventually(`the answer ${code}`, async () => {
    const answer = await attempt(cluster, object);
    if (answer.code !== code) throw new Error(`${answer.code}: ${answer.body.message}`);
    return answer.body;
  });
