/** Applies examples/ with real kubectl to a real API server that has ccm-guard behind it. */
import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { startControlPlane } from '../test/e2e/support/control-plane.js';
import { startGuard } from '../test/e2e/support/guard.js';
import { eventually } from '../test/e2e/support/processes.js';
import { nodes } from '../test/support/objects.js';

const GROUP_LABEL = 'kops.k8s.io/instancegroup';
const GROUPS = { nodes: 400, search: 20, 'ml-cpu': 20, 'ml-gpu': 10 };
const SELECTOR = 'service.beta.kubernetes.io/aws-load-balancer-target-node-labels';

console.error('Starting etcd, kube-apiserver and ccm-guard');
const cluster = await startControlPlane();
const config = load(readFileSync('examples/config.yaml', 'utf8'));
const server = await startGuard(cluster, config, { args: ['--kubeconfig', cluster.kubeconfig] });

async function apply(name) {
  const args = ['apply', '-f', `examples/${name}.yaml`];
  const { stdout, stderr } = await cluster.kubectl(args);
  console.log(`\n$ kubectl ${args.join(' ')}\n${(stderr + stdout).trimEnd()}`);
}

for (const name of ['meant-to-be-private', 'ignored-setting', 'private']) await apply(name);

const groups = Object.entries(GROUPS).map(([name, count]) => ({
  count,
  zone: 'us-east-1a',
  labels: { [GROUP_LABEL]: name },
}));
const joining = nodes(groups);
console.log(`\n# ${joining.length} nodes join, in the groups ${Object.keys(GROUPS).join(', ')}.`);
for (const node of joining) await cluster.api('POST', '/api/v1/nodes', node);
await eventually('the nodes to be seen', async () => {
  const { stderr } = await cluster.kubectl(['apply', '--dry-run=server', '-f', 'examples/too-many-targets.yaml']);
  return stderr.includes(`${joining.length} nodes`);
});
for (const name of ['too-many-targets', 'node-groups']) await apply(name);

const { body } = await cluster.api('GET', '/api/v1/namespaces/default/services/inference');
const selector = body.metadata.annotations[SELECTOR];
const selected = await eventually('the nodes to be labelled', async () => {
  const { items } = (await cluster.api('GET', `/api/v1/nodes?labelSelector=${encodeURIComponent(selector)}`)).body;
  return items.length === GROUPS['ml-cpu'] + GROUPS['ml-gpu'] && items;
});
const names = [...new Set(selected.map(({ metadata }) => metadata.labels[GROUP_LABEL]))];
console.log(`\n# The selector ${selector} now matches ${selected.length} nodes, of ${names.join(' and ')}.`);

await Promise.all([server.stop(), cluster.stop()]);
