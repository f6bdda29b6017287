/** Starts each contestant on loopback with the control plane's certificate, and gives its `pid`, `port` and `path`. */
import { openSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { create } from '../../test/e2e/support/cluster.js';
import { NAMESPACE } from '../../test/e2e/support/control-plane.js';
import { eventually, freePort, start } from '../../test/e2e/support/processes.js';
import { findTool } from '../../test/e2e/support/tools.js';
import { BINARY, folderWith, ROOT } from '../../test/support/cli.js';
import { FLEET_CONFIG } from './fleet.js';
import { openConnection } from './load.js';
import { skip } from './measure.js';
import { gatekeeperPolicies, kyvernoPolicies } from './peer-policies.js';

/** It gets none of this process's environment, so it can find no other cluster and no cloud credentials. */
async function launch(command, argsFor, path, env = {}) {
  const port = await freePort();
  const file = join(folderWith(), 'log');
  const log = openSync(file, 'w');
  const server = start(command, await argsFor(port), { stdio: ['ignore', log, log], env });
  const lastWords = () => readFileSync(file, 'utf8').slice(-2000);
  const died = server.closed.then(() => Promise.reject(new Error(`${command} ended: ${lastWords()}`)));
  (await Promise.race([eventually(`${command} to listen`, () => openConnection(port), 600), died])).close();
  return { pid: server.pid, stop: server.stop, port, path };
}

async function kubectl(cluster, args, input) {
  const { code, stderr } = await cluster.kubectl(args, input);
  if (code !== 0) throw new Error(stderr);
  return true;
}

/** A kind is served only some time after its CRD or template is stored. */
async function applyEach(cluster, objects) {
  for (const object of objects) await eventually(object.kind, () => kubectl(cluster, ['apply', '-f', '-'], object));
}

/** The program, once its CRDs are installed; undefined if either is missing. */
async function prepare(cluster, name) {
  const variable = `${name.toUpperCase()}_CRDS`;
  const program = findTool(name.toLowerCase());
  if (!program) return skip(name, 'it is not on PATH');
  if (!process.env[variable]) return skip(name, `${variable} does not name the folder of its CRDs`);
  await kubectl(cluster, ['create', '--recursive', '--validate=false', '-f', process.env[variable]]);
  await kubectl(cluster, ['wait', '--for=condition=Established', '--timeout=5m', 'crd', '--all']);
  return program;
}

const floor = ({ certFile, keyFile }) =>
  launch(process.execPath, (port) => [join(ROOT, 'bench/support/floor.js'), port, certFile, keyFile], '/');

function guard({ certFile, keyFile, kubeconfig }) {
  const config = join(folderWith({ 'config.json': FLEET_CONFIG }), 'config.json');
  const flags = [`--config=${config}`, `--tls-cert=${certFile}`, `--tls-key=${keyFile}`, `--kubeconfig=${kubeconfig}`];
  return launch(process.execPath, (port) => [BINARY, 'serve', `--port=${port}`, ...flags], '/validate');
}

/** As its chart runs a webhook pod, less mutation. Its audit is another pod's. */
async function gatekeeper(cluster) {
  const program = await prepare(cluster, 'Gatekeeper');
  if (!program) return undefined;
  const flags = async (port) => [
    `--kubeconfig=${cluster.kubeconfig}`,
    '--operation=webhook',
    '--operation=generate',
    '--host=127.0.0.1',
    `--port=${port}`,
    `--health-addr=127.0.0.1:${await freePort()}`,
    `--prometheus-port=${await freePort()}`,
    `--cert-dir=${dirname(cluster.certFile)}`,
    '--disable-cert-rotation',
    '--debug-use-fake-pod',
  ];
  const server = await launch(program, flags, '/v1/admit', { POD_NAME: 'gatekeeper', POD_NAMESPACE: NAMESPACE });
  await applyEach(cluster, gatekeeperPolicies());
  return server;
}

/** As an admission replica that does not lead, so it registers no webhook and issues no certificate of its own. */
async function kyverno(cluster) {
  const program = await prepare(cluster, 'Kyverno');
  if (!program) return undefined;
  const metadata = { name: 'kyverno', namespace: NAMESPACE };
  const stringData = { 'tls.crt': cluster.cert, 'tls.key': readFileSync(cluster.keyFile, 'utf8') };
  const spec = { holderIdentity: 'another', leaseDurationSeconds: 86_400 };
  await create(
    cluster,
    { apiVersion: 'v1', kind: 'Secret', metadata, type: 'kubernetes.io/tls', stringData },
    { apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', metadata, spec },
  );
  await applyEach(cluster, kyvernoPolicies());
  const flags = async (port) => [
    `--kubeconfig=${cluster.kubeconfig}`,
    '--webhookServerHost=127.0.0.1',
    `--webhookServerPort=${port}`,
    '--metricsHost=127.0.0.1',
    `--metricsPort=${await freePort()}`,
    '--controllerRuntimeMetricsAddress=0',
    '--disableLogColor',
    '--caSecretName=kyverno',
    '--tlsSecretName=kyverno',
    '--omitEvents=PolicyApplied,PolicySkipped',
  ];
  const names = [
    'KYVERNO_SERVICEACCOUNT_NAME',
    'KYVERNO_DEPLOYMENT',
    'KYVERNO_POD_NAME',
    'INIT_CONFIG',
    'METRICS_CONFIG',
  ];
  const env = { KYVERNO_NAMESPACE: NAMESPACE, ...Object.fromEntries(names.map((name) => [name, 'kyverno'])) };
  return launch(program, flags, '/vpol/deny/warn', env);
}

export const CONTESTANTS = { 'Bare Node HTTPS': floor, 'ccm-guard': guard, Gatekeeper: gatekeeper, Kyverno: kyverno };
