/**
 * UPSTREAM_CHARTS may name a folder with the charts aws-cloud-controller-manager and aws-load-balancer-controller.
 * Without it, empty charts stand in for them, and only our own templates are tested.
 */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import t from 'tap';
import { cli, folderWith, ROOT } from '../support/cli.js';
import { service } from '../support/objects.js';
import { CHART, renderChart } from './support/guard.js';

const [CCM, LBC] = ['aws-cloud-controller-manager', 'aws-load-balancer-controller'];

const empty = (name, version) => ({ [`${name}/Chart.yaml`]: { apiVersion: 'v2', name, version } });
const upstream = process.env.UPSTREAM_CHARTS ?? folderWith({ ...empty(CCM, '0.0.11'), ...empty(LBC, '3.5.0') });
const chart = folderWith();
cpSync(join(ROOT, 'manifests/aws'), chart, { recursive: true, filter: (path) => !path.endsWith('.tgz') });
cpSync(upstream, join(chart, 'charts'), { recursive: true });
cpSync(CHART, join(chart, 'charts/ccm-guard'), { recursive: true });

/** Renders the chart, and checks its output, and `more`, under the config that it derived. */
async function derive({ ccm = {}, lbc = {}, config = {}, args = [], more = [] } = {}) {
  const values = {
    [CCM]: ccm,
    [LBC]: { clusterName: 'prod', image: { tag: 'v3.5.0' }, ...lbc },
    'ccm-guard': { config },
  };
  const objects = await renderChart(values, { chart, args });
  const [{ data }, ...others] = objects.filter(({ kind }) => kind === 'ConfigMap');
  const folder = folderWith({ ...data, 'all.json': { apiVersion: 'v1', kind: 'List', items: [...objects, ...more] } });
  const flags = ['--config', join(folder, 'config.yaml'), '--output', 'json'];
  const { code, stdout, stderr } = await cli(['check', join(folder, 'all.json'), ...flags]);
  if (code === 2 || others.length > 0) throw new Error(stderr || 'there is more than one ConfigMap');
  return { config: load(data['config.yaml']), rules: JSON.parse(stdout).findings.map(({ rule }) => rule) };
}

const ccm = { id: 'aws-ccm', version: '1.35.0' };
const lbc = { id: 'aws-lbc', version: '3.5.0', serviceMutator: true, defaultTargetType: 'instance' };
const withLbc = (values) => ({ lbc: { defaultTargetType: 'instance', ...values } });
const OFF = { enabled: false };

for (const [name, given, controllers] of [
  ['both charts', withLbc(), [ccm, lbc]],
  ['EKS', { ccm: OFF, ...withLbc() }, [{ id: 'aws-ccm' }, lbc]],
  ['no LBC', { lbc: OFF }, [ccm]],
  [
    'an LBC that takes no Services',
    withLbc({ controllerConfig: { featureGates: { EnableServiceController: false } } }),
    [ccm],
  ],
  [
    'a CCM that makes no load balancers',
    { ccm: { args: ['--cloud-provider=aws', '--controllers=*,-service,-route'] }, ...withLbc() },
    [lbc],
  ],
  [
    "the LBC's settings",
    withLbc({
      enableServiceMutatorWebhook: false,
      loadBalancerClass: 'example.com/nlb',
      defaultLoadBalancerScheme: 'internet-facing',
      controllerConfig: { featureGates: { NLBSecurityGroup: false } },
    }),
    [
      ccm,
      {
        ...lbc,
        serviceMutator: false,
        loadBalancerClass: 'example.com/nlb',
        defaultScheme: 'internet-facing',
        nlbSecurityGroup: false,
      },
    ],
  ],
  [
    'stated entries',
    { ...withLbc(), config: { controllers: ['eks-auto', { id: 'aws-lbc', serviceMutator: false }] } },
    [ccm, { ...lbc, serviceMutator: false }, { id: 'eks-auto' }],
  ],
  ['an LBC from elsewhere', { lbc: OFF, args: ['--api-versions=elbv2.k8s.aws/v1beta1'] }, undefined],
  ['EKS Auto Mode', { ccm: OFF, args: ['--api-versions=eks.amazonaws.com/v1'] }, undefined],
]) {
  t.test(`the config is derived, and the output passes check: ${name}`, async (t) => {
    const { config, rules } = await derive(given);
    t.strictSame(config.controllers, controllers);
    t.has(config, { provider: 'aws', nodeGroups: { enabled: true } });
    t.strictSame(rules, []);
  });
}

t.test("the LBC's values decide the verdict on a Service", async (t) => {
  const more = [service({ annotations: { scheme: 'internal' } }, 'aws-ccm')];
  t.strictSame((await derive({ more })).rules, []);
  t.strictSame((await derive({ more, lbc: { enableServiceMutatorWebhook: false } })).rules, ['aws/ignored-annotation']);
});

const skip = !process.env.UPSTREAM_CHARTS && 'set UPSTREAM_CHARTS to a folder with the upstream charts';

t.test("the CCM chart's own arguments would not pass", { skip }, async (t) => {
  t.strictSame((await derive({ ccm: { args: ['--v=2', '--cloud-provider=aws'] } })).rules, ['workload/routes']);
});
