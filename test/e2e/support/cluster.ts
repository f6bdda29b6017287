import { review, service } from '../../support/objects.js';
import { call } from './control-plane.js';
import { startServer } from './guard.js';
import { eventually } from './processes.js';

/** A server that follows `cluster` as its administrator, with no webhook configuration in front of it. */
export const startMember = (cluster, config = {}, args = []) =>
  startServer(config, ['--kubeconfig', cluster.kubeconfig, ...args]);

/** Creates the objects, and fails if one is refused. */
export async function create(cluster, ...objects) {
  for (const object of objects) {
    const { apiVersion, kind, metadata } = object;
    const scope = metadata.namespace ? `/namespaces/${metadata.namespace}` : '';
    const path = `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}${scope}/${kind.toLowerCase()}s`;
    const { code, body } = await cluster.api('POST', path, object);
    if (code !== 201) throw new Error(body.message);
  }
}

/** The value of one series, such as `leader` or `reviews_total{endpoint="validate",outcome="denied"}`. */
export async function metric(server, series) {
  const line = (await server.get('/metrics')).body.split('\n').find((it) => it.startsWith(`ccm_guard_${series} `));
  return line && Number(line.split(' ').at(-1));
}

export const logged = (server, message) => server.logs().filter(({ msg }) => msg.includes(message));

export const leaderOf = (servers) =>
  eventually('a leader', async () => {
    for (const server of servers) if (await metric(server, 'leader')) return server;
  });

/** The server's answer to the creation of an AWS Service, given in short form. */
export async function ask(server, short) {
  const body = review(service(short, 'aws-ccm'));
  return (await call(`${server.address}/validate`, { method: 'POST', body, rejectUnauthorized: false })).body.response;
}
