import { basename } from 'node:path';
import t from 'tap';
import { demandOf } from '../../src/cluster/reconciler/demand.js';
import { planLabel, withinCap } from '../../src/cluster/reconciler/label-plan.js';
import { reconcile } from '../../src/cluster/reconciler/reconciler.js';
import { advanced, annotationPatch, mutated } from '../../src/cluster/reconciler/service-annotations.js';
import { SETTLE_MS, Settling } from '../../src/cluster/reconciler/settling.js';
import { Writes } from '../../src/cluster/reconciler/writes.js';
import { Topic } from '../../src/cluster/topic.js';
import { builtinCatalogs } from '../../src/config/catalogs.js';
import { createEngine } from '../../src/engine/engine.js';
import { NodeIndex } from '../../src/model/nodes.js';
import {
  derivedLabel,
  MOST_DERIVED_LABELS,
  SELECTOR_KEY,
  SYNCED_KEY,
} from '../../src/providers/aws/targets/derived-label.js';
import { nodes, service } from '../support/objects.js';

const POOL = 'karpenter.sh/nodepool';
const demand = (...groups) => ({ groups, label: derivedLabel(groups) });
const labelled = (...groups) => ({ [derivedLabel(groups)]: 'true' });

function indexOf(groups) {
  const index = new NodeIndex();
  for (const node of nodes(groups)) index.set(node);
  return index;
}

t.test('a plan names the nodes that lack a label, and those that should not have it', async (t) => {
  const index = indexOf([
    { labels: { [POOL]: 'a', ...labelled('a', 'b') } },
    { labels: { [POOL]: 'b', [derivedLabel(['a', 'b'])]: 'false' } },
    { labels: { [POOL]: 'c', ...labelled('a', 'b'), ...labelled('gone') } },
  ]);
  t.has(planLabel(demand('a', 'b'), index, {}), { missing: ['node-2'], surplus: ['node-3'] });
  t.same(planLabel(demand('gone'), index, {}).surplus, [], 'the last nodes keep it');
});

t.test('the cap holds back new labels only, the youngest first', async (t) => {
  const others = Array.from({ length: MOST_DERIVED_LABELS - 2 }, (_, index) => labelled(`old-${index}`));
  const index = indexOf([{ labels: Object.assign({ [POOL]: 'a' }, labelled('a'), ...others) }]);
  const plans = [demand('scaled-to-zero'), demand('a', 'b'), demand('a', 'c'), demand('a')].map((each) =>
    planLabel(each, index, {}),
  );
  t.same(withinCap(plans, index), [plans[0], plans[1], plans[3]]);
});

t.test('a snapshot counts once it is old enough, whatever changes meanwhile', async (t) => {
  const settling = new Settling();
  const at = (now, digest) => settling.observe(digest, now, () => {})?.digest;
  t.same([at(0, undefined), at(10, 'one'), at(SETTLE_MS, 'two')], [undefined, undefined, undefined]);
  t.same([at(SETTLE_MS + 10, 'two'), settling.atRest], ['one', false]);
  t.same([at(2 * SETTLE_MS + 10, 'two'), settling.atRest], ['two', true]);
});

t.test('one object that cannot be patched holds up no other', async (t) => {
  const object = (resourceVersion) => ({ metadata: { resourceVersion } });
  const cache = new Map([
    ['refused', object('1')],
    ['written', object('2')],
  ]);
  const delays = [];
  const writes = new Writes(cache, { warn: () => {} }, (ms) => delays.push(ms));
  const write = async (key) => key === 'written' || Promise.reject(new Error('forbidden'));
  await writes.send(cache, 2, write);
  writes.catchUp();
  t.same([writes.caughtUp, writes.isDue('written'), writes.isDue('refused')], [false, false, false]);
  cache.set('written', object('3'));
  writes.catchUp();
  t.same([writes.caughtUp, writes.isDue('written')], [true, true]);
  await writes.send(cache, 2, write);
  t.equal(delays[1], 2 * delays[0]);
});

t.test('what is patched into a stored Service', async (t) => {
  const engine = createEngine(
    {
      controllers: [{ id: 'aws-ccm' }, { id: 'aws-lbc' }],
      nodeGroups: { enabled: true },
      mutations: ['default-class', 'default-annotations'],
      defaultAnnotations: [{ annotations: { 'example.com/team': 'shop' } }],
    },
    builtinCatalogs(),
  );
  const facts = { nodes: indexOf([{ labels: { [POOL]: 'a' } }, { labels: { [POOL]: 'down' }, ready: 'False' }]) };
  const label = { digest: 'd', takenAt: 5000, writtenAt: 4000, exact: true, empty: false };
  const stored = (groups, more) =>
    service({ annotations: { 'node-groups': groups }, address: 'a.elb.amazonaws.com', ...more }, 'aws-ccm');
  function reconciled(object, state) {
    const draft = mutated(object, object, engine, facts);
    return advanced(draft, new Map([[demandOf(draft).label, state]]), engine, facts).object;
  }
  const selectorOf = (object) => object.metadata.annotations[SELECTOR_KEY];

  const plain = service();
  t.equal(mutated(plain, plain, engine, facts).object, plain, 'no default and no class');

  const moved = reconciled(stored('a'), label);
  t.equal(selectorOf(moved), `${derivedLabel(['a'])}=true`);
  t.equal(reconciled(moved, { ...label, takenAt: 9000, writtenAt: 0 }), moved, 'a new leader writes nothing');
  for (const change of [{ digest: 'e' }, { writtenAt: 8000 }]) {
    t.same(Object.keys(annotationPatch(moved, reconciled(moved, { ...label, takenAt: 9000, ...change }))), [
      SYNCED_KEY,
    ]);
  }

  const byAnnotations = { 'node-groups': 'a', type: 'external', 'nlb-target-type': 'instance' };
  for (const more of [{ class: 'service.k8s.aws/nlb' }, { annotations: byAnnotations }]) {
    const ofLbc = reconciled(stored('a', more), label);
    t.ok(selectorOf(ofLbc) && ofLbc.metadata.annotations[SYNCED_KEY]);
    t.equal(reconciled(ofLbc, { ...label, digest: 'e', takenAt: 9000 }), ofLbc, 'the LBC follows labels by itself');
  }

  t.notOk(selectorOf(reconciled(stored('a'), { ...label, exact: false })), 'not before the label is whole');
  t.notOk(selectorOf(reconciled(stored('none'), { ...label, empty: true })), 'not to a group with no node');
  t.notOk(selectorOf(reconciled(stored('down', { class: 'service.k8s.aws/nlb' }), label)), 'nor with no target');
  t.ok(
    selectorOf(reconciled(stored('none', { address: undefined }), { ...label, empty: true })),
    'unless nothing is live',
  );
});

t.test('Services that are always behind take turns', async (t) => {
  const names = Array.from({ length: 50 }, (_, index) => `web-${index}`);
  let version = 0;
  const behind = (name) =>
    service({ name, annotations: { 'node-groups': 'a' }, metadata: { resourceVersion: `${version++}` } }, 'aws-ccm');
  const services = { fresh: true, items: new Map(names.map((name) => [name, behind(name)])), changes: new Topic() };
  const engine = createEngine({ controllers: [{ id: 'aws-ccm' }], nodeGroups: { enabled: true } }, builtinCatalogs());
  const state = { engine, services, nodes: {}, changes: new Topic(), nodeChanges: new Topic(), facts: () => ({}) };
  const stop = new AbortController();
  const patched = [];
  const client = {
    get: async (path) => services.items.get(basename(path)),
    async patch(path) {
      const name = basename(path);
      if (patched.push(name) === names.length) stop.abort();
      services.changes.publish(name, services.items.set(name, behind(name)).get(name));
      return {};
    },
  };
  await reconcile({ state, client, log: { warn: t.fail, error: t.fail }, signal: stop.signal });
  t.same(patched.slice(0, names.length), names);
});
