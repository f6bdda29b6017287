import { join } from 'node:path';
import { loadAll } from 'js-yaml';
import { BINARY, folderWith, ROOT } from '../../support/cli.js';
import { call, NAMESPACE } from './control-plane.js';
import { eventually, execute, start } from './processes.js';
import { tool } from './tools.js';

export const CHART = join(ROOT, 'manifests/chart');

/** What Helm prints. Our namespace is the default, and a failure is thrown. */
export async function helm(args, values) {
  const given = values ? ['--values', join(folderWith({ 'values.json': values }), 'values.json')] : [];
  const { code, stdout, stderr } = await execute(tool('helm'), ['--namespace', NAMESPACE, ...args, ...given]);
  if (code !== 0) throw new Error(stderr + stdout);
  return stdout;
}

/** The objects that a chart renders for `values`. */
export const renderChart = async (values = {}, { chart = CHART, args = [] } = {}) =>
  loadAll(await helm(['template', 'ccm-guard', chart, ...args], values)).filter(Boolean);

/** Runs the built `ccm-guard serve` on a free port, and waits until it is ready. */
export async function startServer(config, args = [], options = {}) {
  const configFile = join(folderWith({ 'config.json': config }), 'config.json');
  // Tests that run in a pod must not reach that pod's cluster.
  const env = { ...process.env, KUBERNETES_SERVICE_HOST: '' };
  const command = [BINARY, 'serve', '--config', configFile, '--port', '0', ...args];
  const server = start(process.execPath, command, { env, ...options });
  const logs = () =>
    server.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const died = server.closed.then(() => Promise.reject(new Error(`serve ended: ${server.stderr}${server.stdout}`)));
  const listening = eventually('the webhook to listen', () => logs().find(({ msg }) => msg === 'listening'));
  const { address } = await Promise.race([listening, died]);
  const get = (path) => call(address + path, { rejectUnauthorized: false });
  await eventually('the webhook to be ready', async () => (await get('/readyz')).code === 200);
  return Object.assign(server, { address, port: Number(new URL(address).port), configFile, logs, get });
}

/** How often the API server has called one of our webhook entries. */
export async function webhookCalls(cluster, name = '') {
  const { body } = await cluster.api('GET', '/metrics');
  return body
    .split('\n')
    .filter((line) => line.startsWith('apiserver_admission_webhook_request_total') && line.includes(`name="${name}`))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

/**
 * Registers the chart's webhook configurations for a server on `port`. They name a Service, as in production,
 * so the API server speaks HTTP/1.1; that Service is an ExternalName for localhost.
 */
export async function registerWebhooks(cluster, port, values = {}) {
  const configurations = (await renderChart(values)).filter(({ kind }) => kind.endsWith('WebhookConfiguration'));
  for (const { clientConfig } of configurations.flatMap(({ webhooks }) => webhooks)) {
    clientConfig.service.port = port;
    clientConfig.caBundle = Buffer.from(cluster.cert).toString('base64');
  }
  const spec = { type: 'ExternalName', externalName: 'localhost' };
  const service = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'ccm-guard', namespace: NAMESPACE }, spec };
  const { code, stderr } = await cluster.apply({ apiVersion: 'v1', kind: 'List', items: [service, ...configurations] });
  if (code !== 0) throw new Error(stderr);
  const annotations = { 'service.beta.kubernetes.io/aws-load-balancer-node-groups': 'probe' };
  const probe = { metadata: { name: 'probe', annotations }, spec: { type: 'LoadBalancer', ports: [{ port: 80 }] } };
  for (const { webhooks } of configurations) {
    const before = await webhookCalls(cluster, webhooks[0].name);
    await eventually(`the API server to call ${webhooks[0].name}`, async () => {
      await cluster.api('POST', '/api/v1/namespaces/default/services?dryRun=All', probe);
      return (await webhookCalls(cluster, webhooks[0].name)) > before;
    });
  }
}

/** A server with `config` behind the chart's webhook configurations. Pass `--kubeconfig` in `args` for cluster facts. */
export async function startGuard(cluster, config, { args = [], values = {} } = {}) {
  const server = await startServer(config, ['--tls-cert', cluster.certFile, '--tls-key', cluster.keyFile, ...args]);
  await registerWebhooks(cluster, server.port, { config, ...values });
  return server;
}
