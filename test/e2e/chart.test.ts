import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load, loadAll } from 'js-yaml';
import t from 'tap';
import { cli, folderWith, ROOT } from '../support/cli.js';
import { CHART, helm, renderChart } from './support/guard.js';
import { execute } from './support/processes.js';
import { tool } from './support/tools.js';

const read = (path) => load(readFileSync(join(ROOT, path), 'utf8'));
const ofKind = (objects, kind) => objects.filter((object) => object.kind === kind);
const entriesOf = (objects) => objects.flatMap(({ webhooks = [] }) => webhooks);
const podOf = (objects) => ofKind(objects, 'Deployment')[0].spec.template.spec;

const EVERYTHING = {
  config: { provider: 'aws', namespaceModes: { 'a-*': 'audit', 'a-b*': 'enforce', c: 'warn' } },
  webhook: { failurePolicy: 'Fail', secrets: true, extraRules: [{ apiGroups: ['apps'], resources: ['deployments'] }] },
  certificate: { source: 'cert-manager' },
  reports: { secrets: ['kube-system/cloud-config', 'shop/azure', 'kube-system/other'] },
  metrics: { serviceMonitor: { enabled: true }, prometheusRule: { enabled: true } },
  hostNetwork: true,
};
const [plain, everything] = await Promise.all([renderChart(), renderChart(EVERYTHING)]);

for (const [name, values] of Object.entries({
  'no values': undefined,
  "AKS's values": read('manifests/chart/values-aks.yaml'),
  'every option': EVERYTHING,
})) {
  t.test(`with ${name}, it renders the same bytes each time, and they pass check`, async (t) => {
    const [first, second] = await Promise.all([1, 2].map(() => helm(['template', 'ccm-guard', CHART], values)));
    t.equal(first, second);
    const { code, stdout } = await cli(['check', '-', '--output', 'json'], { input: first });
    t.equal(code, 0);
    t.has(JSON.parse(stdout).summary, { objects: loadAll(first).filter(Boolean).length, errors: 0, warnings: 0 });
    await t.resolves(helm(['lint', '--strict', CHART], values));
  });
}

t.test('the plain manifests and the values schema are current', async (t) => {
  const args = ['--import=tsx', 'scripts/generate-manifests.ts', '--check'];
  t.has(await execute(process.execPath, args, { cwd: ROOT }), { code: 0, stderr: '' });
});

t.test('an overlay of the plain manifests sets the image', async (t) => {
  for (const variant of ['default', 'aws']) {
    const folder = folderWith({
      'kustomization.yaml': {
        resources: [join(ROOT, 'manifests/plain', variant, 'ccm-guard.yaml')],
        images: [{ name: 'ccm-guard', newName: 'example.com/guard' }],
      },
    });
    const { stdout } = await execute(tool('kustomize'), ['build', '--load-restrictor=LoadRestrictionsNone', folder]);
    t.match(podOf(loadAll(stdout)).containers[0].image, /^example\.com\/guard:\d/);
  }
});

t.test("the charts have the package's version", async (t) => {
  const { version } = read('package.json');
  t.has(read('manifests/chart/Chart.yaml'), { version, appVersion: version });
  t.has(read('manifests/aws/Chart.yaml'), { version, dependencies: [{ name: 'ccm-guard', version }] });
});

t.test('by default it fails open within 3 seconds, mutates nothing and leaves caBundle out', async (t) => {
  t.strictSame(ofKind(plain, 'MutatingWebhookConfiguration'), []);
  t.ok(entriesOf(plain).length > 0);
  for (const { name, clientConfig, ...entry } of entriesOf(plain)) {
    t.has(entry, { failurePolicy: 'Ignore', timeoutSeconds: 3, sideEffects: 'None' }, name);
    t.notOk('caBundle' in clientConfig, name);
  }
  t.has(podOf(plain).containers[0].ports[0], { name: 'webhook', containerPort: 10250 });
});

t.test('only Services can fail closed, and not in audit mode', async (t) => {
  const closed = (objects) => entriesOf(objects).filter(({ failurePolicy }) => failurePolicy === 'Fail');
  const resources = closed(everything).flatMap(({ rules }) => rules.flatMap((rule) => rule.resources));
  t.strictSame(resources, ['services', 'services']);
  t.strictSame(closed(await renderChart({ config: { mode: 'audit' }, webhook: { failurePolicy: 'Fail' } })), []);
});

t.test('with cert-manager, the pods mount the Secret of the Certificate whose CA is injected', async (t) => {
  const { metadata, spec } = ofKind(everything, 'Certificate').find((it) => !it.spec.isCA);
  t.strictSame(spec.dnsNames, ['ccm-guard.ccm-guard.svc']);
  t.has(podOf(everything).volumes.at(-1), { secret: { secretName: spec.secretName } });
  t.strictSame(
    everything.filter((it) => it.webhooks).map((it) => it.metadata.annotations['cert-manager.io/inject-ca-from']),
    Array(2).fill(`${metadata.namespace}/${metadata.name}`),
  );
});

t.test('bad values are refused', async (t) => {
  for (const [values, message] of [
    [{ replicas: 3 }, /replicas/],
    [{ config: { mode: 'enforced' } }, /mode/],
    [{ webhook: { extraRules: [{ apiGroups: [''], resources: ['services/status'] }] } }, /resources/],
    [{ hostNetwork: true, ports: { webhook: 10250 } }, /belongs to the kubelet/],
    [{ certificate: { source: 'secret' } }, /set certificate.secretName/],
  ]) {
    await t.rejects(renderChart(values), message);
  }
});
