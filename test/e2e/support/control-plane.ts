import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { selfSigned } from '../../../src/cluster/x509.js';
import { folderWith } from '../../support/cli.js';
import { eventually, execute, freePort, start } from './processes.js';
import { tool } from './tools.js';

export const NAMESPACE = 'ccm-guard';

/** One HTTPS call. A JSON answer is parsed. */
export async function call(url, { body, ...options } = {}) {
  const sent = request(url, {
    agent: false,
    ...options,
    headers: { 'content-type': 'application/json', ...options.headers },
  });
  sent.end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  const [response] = await once(sent, 'response');
  const answer = await text(response);
  return {
    code: response.statusCode,
    body: response.headers['content-type']?.includes('json') ? JSON.parse(answer) : answer,
  };
}

/** A real etcd and kube-apiserver on loopback. One certificate serves the API server and our webhook. */
export async function startControlPlane(extraFlags = []) {
  const { cert, key } = await selfSigned(['127.0.0.1', 'localhost', `ccm-guard.${NAMESPACE}.svc`]);
  const token = randomUUID();
  const signingKey = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
    type: 'sec1',
    format: 'pem',
  });
  const folder = folderWith({
    'tls.crt': cert,
    'tls.key': key,
    'sa.key': signingKey,
    'tokens.csv': `${token},admin,1,system:masters\n`,
  });
  const [etcdUrl, peerUrl, port] = [
    `http://127.0.0.1:${await freePort()}`,
    `http://127.0.0.1:${await freePort()}`,
    await freePort(),
  ];
  const server = `https://127.0.0.1:${port}`;

  const etcd = start(
    tool('etcd'),
    [
      '--data-dir=etcd',
      `--listen-client-urls=${etcdUrl}`,
      `--advertise-client-urls=${etcdUrl}`,
      `--listen-peer-urls=${peerUrl}`,
      '--unsafe-no-fsync',
    ],
    { cwd: folder, stdio: 'ignore' },
  );
  const flags = [
    `--etcd-servers=${etcdUrl}`,
    `--secure-port=${port}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    '--tls-cert-file=tls.crt',
    '--tls-private-key-file=tls.key',
    '--token-auth-file=tokens.csv',
    '--authorization-mode=RBAC',
    '--service-account-issuer=https://kubernetes.default.svc',
    '--service-account-key-file=sa.key',
    '--service-account-signing-key-file=sa.key',
    '--service-cluster-ip-range=10.0.0.0/16',
    ...extraFlags,
  ];
  let apiServer;

  /** Calls to the API server as the administrator. With no agent, each has a connection of its own. */
  const apiOver =
    (agent) =>
    (method, path, body, type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json') =>
      call(server + path, {
        method,
        body,
        agent,
        ca: cert,
        headers: { authorization: `Bearer ${token}`, 'content-type': type },
      });
  const api = apiOver(false);

  /** The path of a kubeconfig that holds `bearer`. */
  const kubeconfigFor = (bearer) =>
    join(
      folderWith({
        kubeconfig: {
          apiVersion: 'v1',
          kind: 'Config',
          clusters: [{ name: 'test', cluster: { server, 'certificate-authority': join(folder, 'tls.crt') } }],
          users: [{ name: 'test', user: { token: bearer } }],
          contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
          'current-context': 'test',
        },
      }),
      'kubeconfig',
    );
  const kubeconfig = kubeconfigFor(token);

  const cluster = {
    server,
    cert,
    certFile: join(folder, 'tls.crt'),
    keyFile: join(folder, 'tls.key'),
    kubeconfig,
    kubeconfigFor,
    api,
    apiOver,
    /** `input` is text, or an object to send as JSON. */
    kubectl: (args, input) =>
      execute(tool('kubectl'), ['--kubeconfig', kubeconfig, '--cache-dir', join(folder, 'cache'), ...args], {
        input: typeof input === 'object' ? JSON.stringify(input) : input,
      }),
    apply: (input, ...args) => cluster.kubectl(['apply', '-f', '-', ...args], input),
    async startApiServer() {
      apiServer = start(tool('kube-apiserver'), flags, { cwd: folder });
      await eventually('the API server', async () => (await api('GET', '/readyz')).code === 200);
    },
    pids: () => [apiServer.pid, etcd.pid],
    killApiServer: () => apiServer.stop(),
    stop: () => Promise.all([apiServer.stop(), etcd.stop()]),
  };
  await cluster.startApiServer();
  for (const name of [NAMESPACE, 'shop']) await api('POST', '/api/v1/namespaces', { metadata: { name } });
  return cluster;
}
