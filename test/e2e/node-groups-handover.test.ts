/** Records every write to Nodes and Services, then replays them to see each state that a controller could have met. */
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { NAMESPACE, startControlPlane } from './support/control-plane.js';
import { startGuard, startServer } from './support/guard.js';
import {
  AWS,
  CONFIG,
  createNodes,
  GROUP_LABEL,
  inGroups,
  listNodes,
  makeLive,
  manifest,
  namesOf,
  selected,
  selectorOf,
  settled,
  stored,
} from './support/node-groups.js';
import { eventually, start } from './support/processes.js';
import { tool } from './support/tools.js';

const SERVICES = ['ccm', 'lbc'];
const BINDINGS = '/apis/elbv2.k8s.aws/v1beta1/namespaces/shop/targetgroupbindings';

const cluster = await startControlPlane();
const args = ['--kubeconfig', cluster.kubeconfig, '--namespace', NAMESPACE];
const initial = await createNodes(cluster);
// With a certificate of its own making, it would put a CA into the webhook configurations that the follower lacks.
const leader = await startServer(CONFIG, [...args, '--tls-cert', cluster.certFile, '--tls-key', cluster.keyFile]);
await eventually('a leader', () => leader.logs().some(({ msg }) => msg === 'leading'));
const follower = await startGuard(cluster, CONFIG, { args });

await cluster.api('POST', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions', {
  metadata: { name: 'targetgroupbindings.elbv2.k8s.aws' },
  spec: {
    group: 'elbv2.k8s.aws',
    scope: 'Namespaced',
    names: { kind: 'TargetGroupBinding', plural: 'targetgroupbindings' },
    versions: [
      {
        name: 'v1beta1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      },
    ],
  },
});

const { resourceVersion } = (await cluster.api('GET', '/api/v1/nodes?limit=1')).body.metadata;
const [nodeWatch, serviceWatch] = ['nodes', 'namespaces/shop/services'].map((path) =>
  start(tool('kubectl'), [
    '--kubeconfig',
    cluster.kubeconfig,
    'get',
    '--raw',
    `/api/v1/${path}?watch=1&resourceVersion=${resourceVersion}`,
  ]),
);
t.teardown(() => Promise.all([nodeWatch, serviceWatch, leader, follower, cluster].map((each) => each.stop())));

const eventsOf = (watch) =>
  watch.stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line).object);
const derivedLabels = async () =>
  new Set(
    (await listNodes(cluster)).flatMap(({ metadata }) =>
      Object.keys(metadata.labels).filter((key) => key.startsWith('ccm-guard.dev/')),
    ),
  );
const holders = async (label) => (await listNodes(cluster)).filter(({ metadata }) => label in metadata.labels).length;
const labelOf = (selector) => selector.split('=')[0];

async function applyBoth(t, annotations) {
  t.equal((await cluster.apply(manifest('ccm', annotations))).code, 0);
  t.equal((await cluster.apply(manifest('lbc', annotations), '--server-side')).code, 0);
}

async function reaches(t, groups) {
  for (const name of SERVICES)
    t.same(selected(await settled(cluster, name), await listNodes(cluster)), inGroups(initial, groups));
}

t.test('the annotation is added to live load balancers', async (t) => {
  await applyBoth(t, {});
  for (const name of SERVICES) await makeLive(cluster, name);
  await applyBoth(t, { 'node-groups': 'ml-cpu,ml-gpu' });
  await reaches(t, 'ml-cpu,ml-gpu');
});

t.test('it is edited, and the leader is killed half-way', async (t) => {
  const old = labelOf(selectorOf(await stored(cluster, 'lbc')));
  await cluster.api('POST', BINDINGS, {
    apiVersion: 'elbv2.k8s.aws/v1beta1',
    kind: 'TargetGroupBinding',
    metadata: { name: 'lagging' },
    spec: { nodeSelector: { matchLabels: { [old]: 'true' } } },
  });
  const seen = nodeWatch.stdout.length;
  const killed = (async () => {
    while (nodeWatch.stdout.length === seen) await sleep(2);
    await leader.stop();
    const isNew = (key) => key.startsWith('ccm-guard.dev/') && key !== old;
    return (await listNodes(cluster)).filter(({ metadata }) => Object.keys(metadata.labels).some(isNew)).length;
  })();
  await applyBoth(t, { 'node-groups': 'nodes,search' });
  const labelled = await killed;
  t.ok(labelled > 0 && labelled < 360, `it had labelled ${labelled} of 360 nodes`);
  await reaches(t, 'nodes,search');

  await sleep(2000 * CONFIG.nodeGroups.graceSeconds);
  t.equal(await holders(old), 90, 'a binding keeps its label');
  await cluster.api('DELETE', `${BINDINGS}/lagging`);
  await eventually('the old label to go', async () => !(await derivedLabels()).has(old));
});

t.test('it is edited back while the old label is being removed', async (t) => {
  const old = labelOf(selectorOf(await stored(cluster, 'ccm')));
  await applyBoth(t, { 'node-groups': 'ml-gpu' });
  await reaches(t, 'ml-gpu');
  await eventually('the removal to begin', async () => (await holders(old)) < 360);
  await applyBoth(t, { 'node-groups': 'nodes,search' });
  await reaches(t, 'nodes,search');
});

t.test(
  'a replace leaves the selector out, a selector of the user gives way to groups, and the annotation goes',
  async (t) => {
    t.equal(
      (await cluster.kubectl(['replace', '-f', '-'], manifest('ccm', { 'node-groups': 'nodes,search' }))).code,
      0,
    );
    await cluster.apply(manifest('ccm', { 'node-groups': 'nodes,search' }));
    t.equal((await cluster.apply(manifest('ccm', { 'target-node-labels': `${GROUP_LABEL}=search` }))).code, 0);
    await applyBoth(t, { 'node-groups': 'ml-cpu' });
    await reaches(t, 'ml-cpu');
    await applyBoth(t, {});
    for (const name of SERVICES) t.equal(selectorOf(await stored(cluster, name)), undefined);
    await eventually('every label to go', async () => (await derivedLabels()).size === 0);
  },
);

t.test('at no point was a target set empty or partial', async (t) => {
  const version = ({ metadata }) => Number(metadata.resourceVersion);
  const last = Math.max(...(await listNodes(cluster)).map(version));
  await eventually('the watch to catch up', () => eventsOf(nodeWatch).some((node) => version(node) === last));
  const events = [...eventsOf(nodeWatch), ...eventsOf(serviceWatch)].sort((a, b) => version(a) - version(b));

  const nodes = new Map(initial.map((node) => [node.metadata.name, node]));
  const services = new Map();
  const asked = ({ metadata: { annotations = {} } }) => {
    const groups = annotations[`${AWS}node-groups`] ?? annotations[`${AWS}target-node-labels`]?.split('=')[1];
    return String(groups ? inGroups(initial, groups) : namesOf(initial));
  };
  const faults = [];
  let moves = 0;
  for (const object of events) {
    const { name } = object.metadata;
    if (object.kind === 'Node') nodes.set(name, object);
    else services.set(name, { targets: asked(object), ...services.get(name), object, wanted: asked(object) });
    for (const state of services.values()) {
      const targets = String(selected(state.object, [...nodes.values()]));
      if (targets === state.targets) continue;
      if (targets === state.wanted) moves++;
      else faults.push(`${state.object.metadata.name} at revision ${version(object)}`);
      state.targets = targets;
    }
  }
  t.comment(`${events.length} events`);
  t.same(faults, [], 'each change went straight to the set that was asked for');
  t.equal(moves, 13);
});
