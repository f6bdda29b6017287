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

console.error('Starting etcd, kube-apiserver and ccm-guard, with 450 Nodes in four groups');
const cluster = await startControlPlane();
const groups = Object.entries(GROUPS).map(([name, count]) => ({
  count,
  zone: 'us-east-1a',
  labels: { [GROUP_LABEL]: name },
}));
for (const node of nodes(groups)) await cluster.api('POST', '/api/v1/nodes', node);
const config = load(readFileSync('examples/config.yaml', 'utf8'));
const server = await startGuard(cluster, config, { args: ['--kubeconfig', cluster.kubeconfig] });

for (const name of ['meant-to-be-private', 'ignored-setting', 'private', 'too-many-targets', 'node-groups']) {
  const args = ['apply', '-f', `examples/${name}.yaml`];
  const { stdout, stderr } = await cluster.kubectl(args);
  console.log(`\n$ kubectl ${args.join(' ')}\n${(stderr + stdout).trimEnd()}`);
}

const { body } = await cluster.api('GET', '/api/v1/namespaces/default/services/inference');
const selector = body.metadata.annotations[SELECTOR];
const selected = await eventually('the nodes to be labelled', async () => {
  const { items } = (await cluster.api('GET', `/api/v1/nodes?labelSelector=${encodeURIComponent(selector)}`)).body;
  return items.length === GROUPS['ml-cpu'] + GROUPS['ml-gpu'] && items;
});
const names = [...new Set(selected.map(({ metadata }) => metadata.labels[GROUP_LABEL]))];
console.log(`\nThe selector ${selector} now matches ${selected.length} nodes, of ${names.join(' and ')}.`);

await Promise.all([server.stop(), cluster.stop()]);
