import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import t from 'tap';
import { BINARY, folderWith } from '../support/cli.js';
import { nodes, service } from '../support/objects.js';
import { startControlPlane } from './support/control-plane.js';
import { execute, freePort } from './support/processes.js';
import { findTool } from './support/tools.js';

const cluster = await startControlPlane();
t.teardown(() => cluster.stop());

const NASTY = '<img src=x onerror="document.title=1">';
const aws = (name, annotations, more) => service({ name, annotations, ...more }, 'aws-ccm');
const kubelet = 'apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nmaxPods: many\n';
const items = [
  ...nodes([{ count: 45, zone: 'us-east-1a' }]),
  aws('admin', { type: 'nlb', scheme: 'internal' }),
  aws('billing', { type: 'nlb', internal: 'true' }),
  aws('gateway', { type: 'nlb' }, { namespace: 'default', ports: Array.from({ length: 9 }, (_, n) => 8000 + n) }),
  aws('odd', { 'connection-idle-timeout': NASTY }),
  {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'kubelet-config', namespace: 'kube-system' },
    data: { kubelet },
  },
];
await cluster.apply({ apiVersion: 'v1', kind: 'List', items });

const scan = (args, env = {}) =>
  execute(process.execPath, [BINARY, 'scan', ...args], { cwd: folderWith(), env: { HOME: folderWith(), ...env } });
const denied = ({ stdout }) =>
  JSON.parse(stdout)
    .findings.filter(({ severity }) => severity === 'error')
    .map(({ resource }) => resource.name);

async function writesBy(run) {
  const count = async () => {
    const { body } = await cluster.api('GET', '/metrics');
    const lines = body
      .split('\n')
      .filter((line) =>
        /^apiserver_request_total.*resource="(services|nodes|configmaps|events|secrets)".*verb="(?!GET|LIST|WATCH)/.test(
          line,
        ),
      );
    return lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  };
  const before = await count();
  const result = await run();
  return { ...result, writes: (await count()) - before };
}

t.test(
  'with nothing installed and no config, it finds the cloud and what would be denied, and writes nothing',
  async (t) => {
    const result = await writesBy(() => scan(['-o', 'json'], { KUBECONFIG: `/nowhere:${cluster.kubeconfig}` }));
    t.match(result, {
      code: 1,
      writes: 0,
      stderr: /^Kubernetes 1\.\d+\.\d+; controllers discovered: aws-ccm 1\.\d+\n$/,
    });
    t.same(denied(result), ['admin', 'odd', 'kubelet-config']);
  },
);

t.test('a resource that it may not read is named, and the rest goes on', async (t) => {
  for (const command of [
    'create serviceaccount viewer',
    'create clusterrole viewer --verb=list --resource=services',
    'create clusterrolebinding viewer --clusterrole=viewer --serviceaccount=default:viewer',
  ]) {
    await cluster.kubectl(command.split(' '));
  }
  const token = (await cluster.kubectl(['create', 'token', 'viewer'])).stdout.trim();
  const result = await scan(['--kubeconfig', cluster.kubeconfigFor(token), '-o', 'json']);
  t.match(result, { code: 2, stderr: /nodes: you may not list[^]*configmaps: you may not list/ });
  t.same(denied(result), ['admin', 'odd']);
});

t.test('a cluster that cannot be reached gives one line', async (t) => {
  const server = `https://127.0.0.1:${await freePort()}`;
  const contexts = [{ name: 'a', context: { cluster: 'a', user: 'a' } }];
  const dead = join(
    folderWith({
      config: { apiVersion: 'v1', clusters: [{ name: 'a', cluster: { server } }], contexts, 'current-context': 'a' },
    }),
    'config',
  );
  t.match(await scan(['--kubeconfig', dead]), { code: 2, stderr: /^https:\S+: .*ECONNREFUSED.*\n$/ });
  t.match(await scan(['--kubeconfig', dead, '--context', 'b']), { code: 2, stderr: 'no context is named "b"' });
  t.match(await scan([]), { code: 2, stderr: 'no kubeconfig' });
});

const executablePath = ['chromium', 'google-chrome'].map(findTool).find(Boolean);

t.test(
  'the HTML page works in a browser, and loads nothing',
  { skip: !executablePath && 'no chromium on PATH' },
  async (t) => {
    const { stdout } = await scan(['--kubeconfig', cluster.kubeconfig, '-o', 'html']);
    const url = pathToFileURL(join(folderWith({ 'report.html': stdout }), 'report.html')).href;
    const browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] });
    t.teardown(() => browser.close());
    const page = await browser.newPage();
    const noise = [];
    page
      .on('request', (request) => request.url() !== url && noise.push(request.url()))
      .on('console', (message) => noise.push(message.text()));
    await page.goto(url);
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT, fullPage: true });

    const [findings, balancers] = [0, 1].map((index) => page.locator('section').nth(index).locator('tbody tr:visible'));
    t.same([await findings.count(), await balancers.count()], [4, 4]);
    t.match(await balancers.filter({ hasText: 'shop/billing' }).innerText(), /aws-ccm[^]*private/);
    t.equal(await page.getByLabel('us-east-1a: 405 of 500').evaluate(({ value, max }) => value / max), 0.81);
    await page.getByLabel('Severity').selectOption('error');
    await page.getByLabel('Namespace').selectOption('shop');
    t.same([await findings.count(), await balancers.count()], [2, 3]);
    await page.getByLabel('Search').fill('ONERROR');
    t.match(await findings.allInnerTexts(), ['<img src=x']);
    t.same([await page.title(), await page.locator('img').count(), noise], ['ccm-guard report', 0, []]);
  },
);
