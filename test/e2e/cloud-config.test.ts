import t from 'tap';
import { CLOUD_CONFIG_NAME } from '../../src/cloud-config/recognise.js';
import { startControlPlane } from './support/control-plane.js';
import { renderChart, startGuard, webhookCalls } from './support/guard.js';

const cluster = await startControlPlane();
t.teardown(() => cluster.stop());
const config = { provider: 'aws', cloudConfigConsumers: ['cluster-autoscaler@1.34'] };
const guard = await startGuard(cluster, config, { values: { webhook: { secrets: true } } });
t.teardown(() => guard.stop());

const core = (kind, name, body) => ({ apiVersion: 'v1', kind, metadata: { name, namespace: 'kube-system' }, ...body });

function daemonSet(name, container) {
  const labels = { app: name };
  const pod = { hostNetwork: true, tolerations: [{ operator: 'Exists' }], containers: [{ name, ...container }] };
  return {
    ...core('DaemonSet', name, {
      spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
    }),
    apiVersion: 'apps/v1',
  };
}

const image = 'registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.0';

t.test('a ConfigMap that would stop the autoscaler is denied, and its repair is admitted', async (t) => {
  const withLine = (line) => core('ConfigMap', 'cloud-config', { data: { 'cloud.conf': `[Global]\n${line}\n` } });
  const denied = await cluster.apply(withLine('Region = eu-west-1'));
  t.equal(denied.code, 1);
  t.match(denied.stderr, 'Region in [Global] is fine for the AWS CCM, and stops cluster-autoscaler 1.34');
  t.match(await cluster.apply(withLine('Zone = eu-west-1a')), { code: 0, stderr: /^$/ });
});

t.test('a Secret is denied without its password reaching kubectl or the log', async (t) => {
  const stringData = { 'cloud.conf': '[Global]\nauth-url = https://example.com\npassword = "hunter2\n' };
  const { code, stderr } = await cluster.apply(core('Secret', 'cloud-config', { stringData }));
  t.equal(code, 1);
  t.match(stderr, 'password on line 3');
  t.notMatch(stderr + guard.stdout, /hunter2/);
  t.notOk(guard.stdout.includes(Buffer.from(stringData['cloud.conf']).toString('base64')));
});

t.test('a CCM that would exit is denied, and its repair is admitted', async (t) => {
  const denied = await cluster.apply(daemonSet('ccm', { image, args: ['--cloud-provider=aws'] }));
  t.match(denied, { code: 1, stderr: '--cluster-cidr is missing' });
  const args = ['--cloud-provider=aws', '--configure-cloud-routes=false'];
  t.match(await cluster.apply(daemonSet('ccm', { image, args })), { code: 0 });
});

t.test('unrelated objects cause no call', async (t) => {
  const before = await webhookCalls(cluster);
  const items = [
    core('ConfigMap', 'web', { data: { 'nextcloud.conf': '[global]', config: 'a' } }),
    core('ConfigMap', 'empty'),
    core('Secret', 'database', { stringData: { password: 'a' } }),
    daemonSet('proxy', { image: 'nginx' }),
  ];
  t.match(await cluster.apply({ apiVersion: 'v1', kind: 'List', items }), { code: 0, stderr: /^$/ });
  t.equal(await webhookCalls(cluster), before);
});

t.test('by default the entry fails open, leaves Secrets out, and matches the names that check does', async (t) => {
  const entry = (await renderChart({ webhook: { failurePolicy: 'Fail' } }))
    .flatMap(({ webhooks = [] }) => webhooks)
    .find(({ name }) => name === 'cloud-config.ccm-guard.dev');
  t.equal(entry.failurePolicy, 'Ignore');
  t.strictSame(entry.rules[0].resources, ['configmaps']);
  t.ok(entry.matchConditions[0].expression.includes(`'(?i)${CLOUD_CONFIG_NAME.source}'`));
});
