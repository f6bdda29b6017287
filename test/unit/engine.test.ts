import t from 'tap';
import { builtinCatalogs } from '../../src/config/catalogs.js';
import { createEngine } from '../../src/engine/engine.js';
import { ClaimIndex } from '../../src/model/claims.js';
import { NodeIndex, sizeOf } from '../../src/model/nodes.js';
import { atLeast } from '../../src/model/version.js';
import { nodes, service } from '../support/objects.js';

const labels = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

t.test('a rule that throws gives a warning that does not quote the error, and the others still run', async (t) => {
  const failures = [];
  const engine = createEngine({ controllers: [{ id: 'aws-ccm' }] }, builtinCatalogs(), {
    onFailure: (rule) => failures.push(rule),
  });
  const [rule] = engine.registry.controller('aws-ccm').rules;
  t.capture(rule, 'check', () => {
    throw new TypeError('hunter2');
  });
  const verdict = engine.evaluate({
    object: service({ annotations: { 'connection-idle-timeout': 'soon' } }, 'aws-ccm'),
    facts: {},
  });
  t.same(labels(verdict), ['error aws/invalid-value', 'warning ccm-guard/rule-failed']);
  t.notMatch(JSON.stringify(verdict.findings), 'hunter2');
  t.same(failures, [rule.id]);
});

t.test('a controller that was merely not discovered never denies', async (t) => {
  const engine = createEngine({}, builtinCatalogs());
  const judge = (short, ...ids) =>
    labels(engine.evaluate({ object: service(short, 'aws-ccm'), facts: { discovered: ids.map((id) => ({ id })) } }));
  t.same(judge({ class: 'service.k8s.aws/nlb' }, 'aws-ccm'), ['warning aws/no-owner']);
  t.same(judge({ class: 'service.k8s.aws/nlb' }, 'aws-lbc'), []);
  t.same(
    judge({ annotations: { scheme: 'internal' } }, 'aws-lbc'),
    ['error aws/ignored-annotation'],
    'no CCM pod does not mean no CCM',
  );
});

t.test('an update to a load balancer that has no address yet is not denied', async (t) => {
  const engine = createEngine({ controllers: [{ id: 'aws-ccm' }] }, builtinCatalogs());
  const severities = (stored) => {
    const [old, object] = [{}, { internal: 'true' }].map((annotations) =>
      service({ ...stored, annotations }, 'aws-ccm'),
    );
    return engine.evaluate({ object, old, facts: {} }).findings.map(({ severity }) => severity);
  };
  const finalizers = ['service.kubernetes.io/load-balancer-cleanup'];
  t.same(severities({ metadata: { uid: 'a-uid' } }), []);
  t.same(severities({ finalizers }), ['warning']);
  t.same(severities({ finalizers, address: 'a1-1.us-east-1.elb.amazonaws.com' }), ['error']);
});

t.test('nodes are grouped, told apart by host name on request, and followed as they change', async (t) => {
  const index = new NodeIndex();
  const all = nodes([
    { count: 40, zone: 'a' },
    { count: 2, zone: 'b' },
  ]);
  all.forEach((node) => index.set(node));
  const sets = (labelKeys = []) => index.query({ id: labelKeys.join(), labelKeys, run: (found) => [...found] });
  t.same([sets().length, sizeOf(sets()), sets(['kubernetes.io/hostname']).length], [2, 42, 42]);
  t.equal(index.set(all[0]), false);
  all.slice(40).forEach((node) => index.delete(node.metadata.name));
  t.same([sets().length, index.size], [1, 40]);
});

t.test('a label that holds the name or id of a node does not split its group', async (t) => {
  for (const key of ['doks.digitalocean.com/node-id', 'topology.topolvm.io/node', 'openebs.io/nodename']) {
    const index = new NodeIndex();
    nodes(['1', '2', '3'].map((value) => ({ labels: { [key]: value } }))).forEach((node) => index.set(node));
    const values = (labelKeys) =>
      index.query({ id: labelKeys.join(), labelKeys, run: (sets) => [...sets].map(({ labels }) => labels[key]) });
    t.strictSame([values([]), values([key])], [[undefined], ['1', '2', '3']], key);
  }
});

t.test('only a Service whose targets are nodes reads the Nodes, even from a kept result', async (t) => {
  const engine = createEngine({ controllers: [{ id: 'aws-lbc' }] }, builtinCatalogs());
  const index = new NodeIndex();
  nodes([{ zone: 'a' }]).forEach((node) => index.set(node));
  const reads = (targets) => {
    const before = index.reads;
    const object = service({ annotations: { type: 'external', 'nlb-target-type': targets } }, 'aws-lbc');
    engine.evaluate({ object, facts: { nodes: index } });
    return index.reads > before;
  };
  t.strictSame(['instance', 'instance', 'ip'].map(reads), [true, true, false]);
});

t.test('claims are replaced and released, and are certain only within a scope', async (t) => {
  const claims = new ClaimIndex();
  claims.set('a/one', [{ key: 'x' }]);
  claims.scope = 'elsewhere';
  claims.set('a/two', [{ key: 'x' }]);
  t.same(
    claims.rivals('x', 'a/three').map(({ certain }) => certain),
    [false, true],
  );
  claims.set('a/one', [{ key: 'y' }]);
  t.same(claims.rivals('x', 'a/two'), []);
});

t.test('versions', async (t) => {
  const pairs = [
    ['1.34', '1.34.2'],
    ['v1.34.3-eks-1', '1.34.2'],
    ['1.34.1', '1.34.2'],
    ['1.9', '1.10'],
    [undefined, '9.0'],
  ];
  t.same(
    pairs.map(([version, floor]) => atLeast(version, floor)),
    [true, true, false, false, true],
  );
});
