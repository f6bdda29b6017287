import { openSync } from 'node:fs';
import { join } from 'node:path';
import { selfSigned } from '../../src/cluster/x509.js';
import { call } from '../../test/e2e/support/control-plane.js';
import { eventually, freePort, start } from '../../test/e2e/support/processes.js';
import { findTool } from '../../test/e2e/support/tools.js';
import { BINARY, folderWith, ROOT } from '../../test/support/cli.js';
import { encodeRequest, flood, openConnection } from './load.js';
import { cpuOf } from './measure.js';

export const REGO = join(ROOT, 'bench/baseline.rego');

const pair = folderWith(await selfSigned(['127.0.0.1']));
const [cert, key] = ['cert', 'key'].map((name) => join(pair, name));

/** Logs go to a file, as they would to a container runtime, and not through this process. */
async function launch(command, argsFor, route = (path) => path) {
  const port = await freePort();
  const log = openSync(join(folderWith(), 'log'), 'w');
  const server = start(command, argsFor(port), { stdio: ['ignore', log, log] });
  (await eventually(`${command} to listen`, () => openConnection(port))).close();
  return {
    pid: server.pid,
    port,
    stop: server.stop,
    /** Warms the server up on the reviews, and gives a function that measures its CPU for each. */
    async prepare(reviews, total, connections) {
      const requests = reviews.map(({ path, body }) => encodeRequest(route(path), body));
      await flood(port, requests, 3 * total);
      return async () => {
        const before = cpuOf(server.pid);
        const denied = await flood(port, requests, total, connections);
        return { cpu: (cpuOf(server.pid) - before) / total, denied };
      };
    },
  };
}

export const startFloor = () =>
  launch(process.execPath, (port) => [join(ROOT, 'bench/support/floor.js'), port, cert, key]);

export async function startOurs(config, args = []) {
  const file = join(folderWith({ 'config.json': config }), 'config.json');
  const server = await launch(process.execPath, (port) => [
    BINARY,
    'serve',
    '--config',
    file,
    '--port',
    port,
    '--tls-cert',
    cert,
    '--tls-key',
    key,
    ...args,
  ]);
  const get = (path) => call(`https://127.0.0.1:${server.port}${path}`, { rejectUnauthorized: false });
  await eventually('ccm-guard to be ready', async () => (await get('/readyz')).code === 200, 600);
  return { ...server, configFile: file, get };
}

/** Undefined without opa on PATH. Its version check, which would use the network, is off. */
export const startOpa = () =>
  findTool('opa') &&
  launch(
    findTool('opa'),
    (port) => [
      'run',
      '--server',
      '--skip-version-check',
      '--log-level=error',
      `--addr=127.0.0.1:${port}`,
      `--tls-cert-file=${cert}`,
      `--tls-private-key-file=${key}`,
      REGO,
    ],
    () => '/v0/data/main/review',
  );
