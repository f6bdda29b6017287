/** Input as large and as awkward as the limits of docs/limits.md allow: time must stay linear, and memory bounded. */
import { request } from 'node:https';
import { gzipSync } from 'node:zlib';
import { loadEngine } from '../src/config/load.js';
import { ClaimIndex } from '../src/model/claims.js';
import { NodeIndex } from '../src/model/nodes.js';
import { folderWith } from '../test/support/cli.js';
import { review, service, workload } from '../test/support/objects.js';
import { AWS } from '../test/support/samples.js';
import { everyGrowth } from './support/growth.js';
import { cpuOf, cpuSpentOn, memoryOf, printTable } from './support/measure.js';
import { everyPattern, worstCase } from './support/patterns.js';
import { startOurs } from './support/servers.js';

const [KIB, MIB] = [2 ** 10, 2 ** 20];
const slowest = (rows) => rows.sort((a, b) => b[1] - a[1]).slice(0, 8);

export function patterns() {
  const rows = everyPattern().map(({ file, pattern }) => [file, worstCase(pattern, 256 * KIB)?.ms ?? 0]);
  printTable(`The slowest of ${rows.length} regular expressions on 256 KiB`, ['File', 'CPU, ms'], slowest(rows));
}

export async function growth() {
  const engines = new Map();
  const onFailure = (_rule, error) => console.log(error.stack);
  const rows = [];
  for (const { name, sample, grow } of everyGrowth()) {
    const config = JSON.stringify(sample.config ?? {});
    if (!engines.has(config))
      engines.set(config, await loadEngine({ config: `${folderWith({ config })}/config` }, { onFailure }));
    const facts = { nodes: sample.nodes ? new NodeIndex(sample.nodes) : undefined, claims: new ClaimIndex() };
    const cpuAt = (size) => {
      const [object, old] = grow(size);
      return cpuSpentOn(() => engines.get(config).evaluate({ object, old, facts }));
    };
    const [small, large] = [cpuAt(60 * KIB), cpuAt(240 * KIB)];
    rows.push([name, large, large / small]);
  }
  const title = `The slowest of ${rows.length} ways to grow a case to 240 KiB`;
  printTable(title, ['Case and field', 'CPU, ms', 'Times that of a quarter the size'], slowest(rows));
}

const times = (length, make) => Array.from({ length }, (_, n) => make(n));
const configMap = (data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data });
const azureFiles = (text) => configMap(Object.fromEntries(times(30, (n) => [`${n}-azure.json`, text])));
const kubeadm = (spec) => ({ apiVersion: 'bootstrap.cluster.x-k8s.io/v1beta1', kind: 'KubeadmConfig', spec });
const kubeletFile = (content, encoding) => kubeadm({ files: [{ path: '/etc/default/kubelet', content, encoding }] });
/** The dearest request, since a fault makes us judge the stored object too. It then stands, so the write is admitted. */
const update = (object) => JSON.stringify(review(object, object));
const ccm = (containers) => ({ ...workload(''), spec: { template: { spec: { containers } } } });
const IMAGE = 'provider-aws/cloud-controller-manager:v1.33.0';
const doubling = times(24, (n) => ({ name: `A${n}`, value: n === 0 ? 'x' : `$(A${n - 1})$(A${n - 1})` }));

/** By name, a body and how many of it are sent at once. */
const REVIEWS = {
  '28 MB of text': () => [update(service({ spec: { loadBalancerIP: 'x'.repeat(14e6) } })), 1],
  '40 reviews of 28 MB at once': () => [update(service({ spec: { loadBalancerIP: 'é€'.padEnd(14e6, 'x') } })), 40],
  '200 reviews of 2 MB at once': () => [update(configMap({ 'cloud.conf': '[Global]\n#'.padEnd(1e6, 'x') })), 200],
  '1,000 reviews of 30 KB at once': () => [update(service()).padEnd(30_000), 1000],
  '33 MiB': () => [' '.repeat(33 * MIB), 1],
  '10 million empty maps': () => [`[${'{},'.repeat(1e7)}{}]`, 1],
  'Two objects of 1.5 MiB of empty maps': () => [update(kubeadm({ files: times(MIB / 2, () => ({})) })), 1],
  'Nested 10,000 deep': () => [
    update(kubeadm({ a: 0 })).replace('"a":0', `"a":${'['.repeat(1e4)}${']'.repeat(1e4)}`),
    1,
  ],
  '30,000 ports': () => [update(service({ ports: times(30_000, (n) => n + 1), address: '192.0.2.1' })), 1],
  '256 KiB of misspelt keys': () => [update(service({ annotations: keys(5000, (n) => `${AWS}x${n}`) })), 1],
  '256 KiB of short keys': () => [update(service({ annotations: keys(21_000, (n) => `servic${n}`) })), 1],
  '256 KiB of attributes': () => [
    update(
      service({
        class: 'service.k8s.aws/nlb',
        annotations: { [`${AWS}attributes`]: `${times(9000, (n) => `deletion_protection.e${n}=1`)}` },
      }),
    ),
    1,
  ],
  '50,000 cloud-configs': () => [update(configMap(keys(50_000, (n) => `aws-${n}.conf`, '[global]'))), 1],
  '30 files of YAML aliases': () => [
    update(
      azureFiles(
        `vmType: &a [${times(68, () => 1)}]\nmultipleStandardLoadBalancerConfigurations: [{nodeSelector: {matchExpressions: [&b {values: *a}, ${times(68, () => '*b')}]}}]`,
      ),
    ),
    1,
  ],
  '30 files of unindented lines': () => [update(azureFiles(`vmType: "\n${';\n'.repeat(15_000)}"`)), 1],
  'A gigabyte in gzip': () => [
    update(kubeletFile(Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(MIB)))).toString('base64'), 'gzip+base64')),
    1,
  ],
  '1.5 MiB of kubelet flags': () => [update(kubeletFile(`KUBELET_EXTRA_ARGS=${'-a '.repeat(MIB / 2)}`)), 1],
  '1.5 MiB of feature gates': () => [
    update(kubeletFile(`KUBELET_EXTRA_ARGS=--feature-gates=${'a,'.repeat(0.75 * MIB)}`)),
    1,
  ],
  '1.5 MiB of taints': () => [
    update(kubeletFile(`KUBELET_EXTRA_ARGS=--register-with-taints=${'a,'.repeat(0.75 * MIB)}`)),
    1,
  ],
  '1.5 MiB of kubelet keys': () => [
    update({
      apiVersion: 'karpenter.k8s.aws/v1',
      kind: 'EC2NodeClass',
      spec: { kubelet: { maxPods: 'a', clusterDNS: times(0.75 * MIB, () => 1) } },
    }),
    1,
  ],
  '1.5 MiB of user data': () => [
    update({ apiVersion: 'karpenter.k8s.aws/v1', kind: 'EC2NodeClass', spec: { userData: 'a\n'.repeat(MIB / 2) } }),
    1,
  ],
  '1.5 MiB of arguments': () => [update(ccm([{ image: IMAGE, args: times(0.75 * MIB, () => '') }])), 1],
  '1,500 containers whose variables double': () => [
    update(ccm(times(1500, () => ({ image: IMAGE, env: doubling, args: ['$(A19)'] })))),
    1,
  ],
};

function keys(length, name, value = '') {
  return Object.fromEntries(times(length, (n) => [name(n), value]));
}

function post(port, body) {
  const headers = { 'content-type': 'application/json', 'content-length': body.length };
  const options = { host: '127.0.0.1', port, path: '/validate', method: 'POST', headers, rejectUnauthorized: false };
  return new Promise((resolve) => {
    request({ ...options, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray().catch(() => [])).toString();
      const verdict = text.includes('could not be evaluated')
        ? 'failed'
        : text.includes('"allowed":true')
          ? 'admitted'
          : 'denied';
      resolve(response.statusCode === 200 ? verdict : String(response.statusCode));
    })
      .on('error', () => resolve('closed'))
      .end(body);
  });
}

/** Each on a new server, with the heap that Node takes under the chart's memory limit of 768 MiB. */
export async function reviews(wanted = /./, start = () => startOurs({ provider: 'aws' })) {
  const rows = [];
  process.env.NODE_OPTIONS = '--max-old-space-size=384';
  for (const [name, make] of Object.entries(REVIEWS).filter(([name]) => wanted.test(name))) {
    const [text, count] = make();
    const body = Buffer.from(text);
    const server = await start();
    const before = cpuOf(server.pid);
    const answers = await Promise.all(times(count, () => post(server.port, body)));
    const alive = (await post(server.port, Buffer.from(update(service())))) === 'admitted';
    const spent = alive ? [(cpuOf(server.pid) - before) / 1000, memoryOf(server.pid, 'VmHWM')] : ['crashed'];
    const tally = [...new Set(answers)].map(
      (answer) => `${answers.filter((each) => each === answer).length} ${answer}`,
    );
    rows.push([name, tally.join(', '), ...spent]);
    await server.stop();
  }
  delete process.env.NODE_OPTIONS;
  printTable('The most awkward reviews', ['Review', 'Answers', 'CPU, ms', 'Peak memory, MB'], rows);
}

export default async function () {
  patterns();
  await growth();
  await reviews();
}
