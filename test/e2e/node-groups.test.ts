import t from 'tap';
import { nodes } from '../support/objects.js';
import { NAMESPACE, startControlPlane } from './support/control-plane.js';
import { startGuard, startServer } from './support/guard.js';
import {
  atRest,
  AWS,
  CONFIG,
  createNodes,
  GROUP_LABEL,
  inGroups,
  listNodes,
  makeLive,
  manifest,
  NEXT,
  selected,
  selectorOf,
  servicePath,
  settled,
  stored,
  SYNCED,
} from './support/node-groups.js';
import { eventually } from './support/processes.js';

const ML = 'ml-cpu,ml-gpu';
const cluster = await startControlPlane();
const args = ['--kubeconfig', cluster.kubeconfig, '--namespace', NAMESPACE];
await createNodes(cluster);
let guard = await startGuard(cluster, CONFIG, { args });
t.teardown(() => Promise.all([guard.stop(), cluster.stop()]));

const targetsOf = async (name) => selected(await stored(cluster, name), await listNodes(cluster));
const members = async (groups) => inGroups(await listNodes(cluster), groups);
const stampOf = async (name) => (await stored(cluster, name)).metadata.annotations[SYNCED];
const touchedAfter = (name, stamp, seconds) =>
  eventually('a touch', async () => (await stampOf(name)) !== stamp, seconds);
const relabel = (name, labels) => cluster.api('PATCH', `/api/v1/nodes/${name}`, { metadata: { labels } });

t.test('a dry run shows the selector and changes nothing', async (t) => {
  const { stdout } = await cluster.apply(manifest('dry', { 'node-groups': 'search' }), '--dry-run=server', '-o=json');
  t.match(selectorOf(JSON.parse(stdout)), /^ccm-guard.dev\/groups-/);
  await cluster.apply(manifest('ccm', { 'node-groups': ML }));
  await settled(cluster, 'ccm');
  t.same(selected(JSON.parse(stdout), await listNodes(cluster)), []);
});

t.test('the annotation selects exactly its groups, for each controller', async (t) => {
  const { stderr } = await cluster.apply(manifest('lbc', { 'node-groups': 'ml-gpu, ml-cpu' }), '--server-side');
  t.match(stderr, /Warning: shop\/lbc: .*kept on the nodes of ml-cpu and ml-gpu/);
  await settled(cluster, 'lbc');
  t.equal((await members(ML)).length, 90);
  for (const name of ['ccm', 'lbc']) {
    t.same(await targetsOf(name), await members(ML));
    await makeLive(cluster, name);
  }
});

t.test('a node that joins is labelled, and the Service touched, within 5 seconds', async (t) => {
  const stamp = await stampOf('ccm');
  const [node] = nodes([{ zone: 'us-east-1a', labels: { [GROUP_LABEL]: 'ml-gpu' } }]);
  const started = Date.now();
  await cluster.api('POST', '/api/v1/nodes', { ...node, metadata: { ...node.metadata, name: 'joiner' } });
  await touchedAfter('ccm', stamp, 5);
  t.comment(`touched after ${Date.now() - started} ms`);
  t.ok((await targetsOf('ccm')).includes('joiner'));
});

t.test('it follows a node that is relabelled, loses the label or leaves', async (t) => {
  const [label] = selectorOf(await stored(cluster, 'ccm')).split('=');
  const steps = [
    () => relabel('joiner', { [label]: null }),
    () => relabel('joiner', { [GROUP_LABEL]: 'search' }),
    () => relabel('node-1', { [GROUP_LABEL]: 'ml-cpu' }),
    () => cluster.api('DELETE', '/api/v1/nodes/node-1'),
  ];
  for (const step of steps) {
    const stamp = await stampOf('ccm');
    await step();
    await touchedAfter('ccm', stamp);
    t.same(await targetsOf('ccm'), await members(ML));
  }
});

for (const [name, ...flags] of [['ccm'], ['lbc', '--server-side']]) {
  t.test(`apply ${flags} is stable after an edit, and the user can take the selector over`, async (t) => {
    const edited = manifest(name, { 'node-groups': 'ml-gpu' });
    t.equal((await cluster.apply(edited, ...flags)).code, 0);
    const { metadata } = await atRest(cluster, name);
    t.same(await targetsOf(name), await members('ml-gpu'));
    t.match(await cluster.apply(edited, ...flags), {
      code: 0,
      stdout: flags.length ? 'serverside-applied' : 'unchanged',
      stderr: /^$/,
    });
    t.equal((await stored(cluster, name)).metadata.resourceVersion, metadata.resourceVersion);
    t.same(await cluster.kubectl(['diff', '-f', '-', ...flags], edited), { code: 0, stdout: '', stderr: '' });

    const own = { 'target-node-labels': `${GROUP_LABEL}=search` };
    t.match(await cluster.apply(manifest(name, { ...own, 'node-groups': 'ml-gpu' }), ...flags), {
      code: 1,
      stderr: /ambiguous/,
    });
    t.match(await cluster.apply(manifest(name, own), ...flags), { code: 0 });
    t.same(await targetsOf(name), await members('search'));
    t.notMatch(Object.keys((await stored(cluster, name)).metadata.annotations).join(), /ccm-guard/);
  });
}

t.test('an update that would empty a live load balancer is denied', async (t) => {
  t.match(await cluster.apply(manifest('ccm', { 'node-groups': 'serch' })), {
    code: 1,
    stderr: /no targets\. Did you mean search\?/,
  });
});

t.test('writes that the webhook missed are repaired', async (t) => {
  await cluster.apply(manifest('ccm', { 'node-groups': ML }));
  await settled(cluster, 'ccm');
  await guard.stop('SIGTERM');
  t.same(await targetsOf('ccm'), await members(ML), 'labels and selectors work without us');

  await cluster.apply(manifest('missed', { 'node-groups': 'search' }));
  await cluster.api('PATCH', servicePath('ccm'), { metadata: { annotations: { [`${AWS}node-groups`]: null } } });
  t.equal(selectorOf(await stored(cluster, 'missed')), undefined);

  guard = await startServer(CONFIG, args);
  t.notOk((await settled(cluster, 'missed')).metadata.annotations[NEXT]);
  t.same(await targetsOf('missed'), await members('search'));
  t.equal(selectorOf(await stored(cluster, 'ccm')), undefined);
});
