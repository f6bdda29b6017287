import t from 'tap';
import { builtinCatalogs } from '../../src/config/catalogs.js';
import { createEngine } from '../../src/engine/engine.js';
import { cli, folderWith } from '../support/cli.js';
import { service as fullService } from '../support/objects.js';
import { inProcessWebhook } from '../support/webhook.js';

const AWS = 'service.beta.kubernetes.io/aws-load-balancer-';
const SELECTOR = `${AWS}target-node-labels`;
const NEXT = 'ccm-guard.dev/next-selector';
const CLASS = 'service.k8s.aws/nlb';
const CONTROLLERS = [{ id: 'aws-ccm' }, { id: 'aws-lbc', serviceMutator: false }];

const service = (annotations, more) => fullService({ annotations, ...more }, 'aws-ccm');
const annotationsOf = (object) => object.metadata.annotations ?? {};
const live = (object) => ({ ...object, status: { loadBalancer: { ingress: [{ hostname: 'a.elb.amazonaws.com' }] } } });

/** `object` with other annotations; null removes one. */
function edited(object, changes, more = {}) {
  const merged = { ...annotationsOf(object), ...changes };
  const annotations = Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
  return { ...object, metadata: { ...object.metadata, annotations, ...more } };
}

/** `POST /mutate`, checked each time to be idempotent, to explain itself, and to keep the spec that was sent. */
function mutator(t, config, facts) {
  const webhook = inProcessWebhook(createEngine({ controllers: CONTROLLERS, ...config }, builtinCatalogs()), facts);
  return async (sent, old) => {
    const { object, warnings } = await webhook.mutate(sent, old);
    t.same((await webhook.mutate(object, old)).object, object, 'idempotent');
    t.has(object.spec, sent.spec);
    if (JSON.stringify(object) !== JSON.stringify(sent)) t.not(warnings.length, 0, 'explained');
    return Object.defineProperty(object, 'said', { value: warnings.join('\n') });
  };
}

t.test('node-groups', async (t) => {
  const mutate = mutator(t, { nodeGroups: { enabled: true } });
  const created = await mutate(service({ 'node-groups': 'a,b' }));
  const selector = annotationsOf(created)[SELECTOR];
  t.match(selector, /^ccm-guard\.dev\/groups-[\da-f]{16}=true$/);
  t.equal(annotationsOf(await mutate(service({ 'node-groups': 'b, a,a' })))[SELECTOR], selector, 'one list, one label');
  const stored = live(created);

  const changed = annotationsOf(await mutate(edited(stored, { [`${AWS}node-groups`]: 'c' }), stored));
  t.equal(changed[SELECTOR], selector, 'an edit leaves the selector to the reconciler');
  t.equal(changed[NEXT], annotationsOf(await mutate(service({ 'node-groups': 'c' })))[SELECTOR]);

  const added = annotationsOf(await mutate(live(service({ 'node-groups': 'a,b' })), live(service({}))));
  t.same([added[SELECTOR], added[NEXT]], [undefined, selector], 'so does adding the annotation');

  t.same(annotationsOf(await mutate(service({ 'node-groups': 'a,b' }), stored)), annotationsOf(stored), 'a replace');
  t.same(annotationsOf(await mutate(edited(stored, { [`${AWS}node-groups`]: null }), stored)), {}, 'a removal');

  const own = live(service({ 'target-node-labels': 'tier=web' }));
  const held = await mutate(live(service({ 'node-groups': 'a,b' })), own);
  t.has(annotationsOf(held), { [SELECTOR]: 'tier=web', [NEXT]: selector }, "the user's old selector is held meanwhile");
  const managedFields = [
    { manager: 'kubectl', fieldsV1: { 'f:metadata': { 'f:annotations': { [`f:${SELECTOR}`]: {} } } } },
  ];
  const reverted = await mutate(edited(held, { [`${AWS}node-groups`]: null }, { managedFields }), held);
  t.same(annotationsOf(reverted), annotationsOf(own), 'and stays if the user sends it again');

  const clusterIP = await mutate({ ...stored, spec: { ...stored.spec, type: 'ClusterIP' } }, stored);
  t.same(Object.keys(annotationsOf(clusterIP)), [`${AWS}node-groups`]);

  for (const untouched of [
    service({ 'node-groups': 'a', 'target-node-labels': 'tier=web' }),
    service({ 'node-groups': 'a b' }),
    service({ 'node-groups': 'a', 'nlb-target-type': 'ip' }, { class: CLASS }),
    service({ 'target-node-labels': selector }),
  ]) {
    t.same(await mutate(untouched), untouched);
  }
  t.same(await mutator(t, {})(service({ 'node-groups': 'a' })), service({ 'node-groups': 'a' }), 'off by default');
});

t.test('default-class', async (t) => {
  const mutations = ['default-class'];
  const mutate = mutator(t, { mutations });
  const created = await mutate(service());
  t.equal(created.spec.loadBalancerClass, CLASS);
  t.match(created.said, 'internal by default');
  t.same(await mutate(service(), live(created)), created, 'restored on update');
  t.same(await mutate(service(), service(undefined, { class: CLASS })), service(undefined, { class: CLASS }));
  t.same(await mutate(service(), live(service())), service(), 'never added to a live Service');
  t.same(await mutate(service(), service()), service(), 'nor to a pending one, which the API server would refuse');
  t.equal((await mutate(service({}, { class: 'example.com/lb' }))).spec.loadBalancerClass, 'example.com/lb');

  const clusterIP = service(undefined, { spec: { type: 'ClusterIP' } });
  t.same(await mutate(clusterIP), clusterIP);
  t.equal((await mutate(service(), clusterIP)).spec.loadBalancerClass, CLASS, 'a Service that becomes a LoadBalancer');
  t.same(await mutate(service(), edited(clusterIP, {}, { finalizers: ['service.k8s.aws/resources'] })), service());
  t.same(
    annotationsOf(await mutate({ ...created, spec: clusterIP.spec }, created)),
    {},
    'the mark goes with the class',
  );

  const custom = mutator(t, { mutations, controllers: [{ id: 'aws-lbc', loadBalancerClass: 'example.com/nlb' }] });
  t.equal((await custom(service())).spec.loadBalancerClass, 'example.com/nlb');
  t.same(
    await mutator(t, { mutations, controllers: [{ id: 'aws-ccm' }] })(service()),
    service(),
    'nobody would take it',
  );
});

t.test('default-annotations', async (t) => {
  const INTERNAL = `${AWS}internal`;
  const config = {
    mutations: ['default-annotations'],
    defaultAnnotations: [
      { namespaceSelector: { matchLabels: { tier: 'back' } }, annotations: { [INTERNAL]: 'true' } },
      {
        namespaceSelector: {
          matchExpressions: [{ key: 'kubernetes.io/metadata.name', operator: 'NotIn', values: ['edge'] }],
        },
        annotations: { [INTERNAL]: 'false', [`${AWS}type`]: 'nlb' },
      },
    ],
  };
  const namespaceLabels = new Map([
    ['shop', { tier: 'back' }],
    ['blog', {}],
    ['edge', {}],
  ]);
  const mutate = mutator(t, config, { namespaceLabels });
  const created = await mutate(service());
  t.has(annotationsOf(created), { [INTERNAL]: 'true', [`${AWS}type`]: 'nlb' }, 'the first match wins');
  t.has(annotationsOf(await mutate(service({}, { namespace: 'blog' }))), { [INTERNAL]: 'false' });
  t.same(annotationsOf(await mutate(service({}, { namespace: 'edge' }))), {});
  t.has(annotationsOf(await mutate(service({ internal: '' }))), { [INTERNAL]: '' }, "the user's value wins");
  t.same(await mutate(service(), live(service())), service(), 'only on create');

  const stored = live(created);
  t.same(annotationsOf(await mutate(service(), stored)), annotationsOf(created), 'a replace keeps them');
  t.notOk(annotationsOf(await mutate(edited(stored, { [INTERNAL]: null }), stored))[INTERNAL], 'one can be removed');

  const clusterIP = { ...created, spec: { ...created.spec, type: 'ClusterIP' } };
  t.same(annotationsOf(await mutate(clusterIP, stored)), annotationsOf(created), 'the CCM needs them to clean up');
  t.same(annotationsOf(await mutate(clusterIP, clusterIP)), {}, 'then they are taken back');

  const blind = await mutator(t, config)(service());
  t.notOk(annotationsOf(blind)[INTERNAL], 'a later entry does not stand in for one that may match');
  t.has(annotationsOf(blind), { [`${AWS}type`]: 'nlb' });
  t.match(blind.said, 'labels of this namespace are not known');
});

t.test('a bad default is refused with the config', async (t) => {
  const folder = folderWith({
    'config.yaml': `defaultAnnotations:
  - annotations: {${AWS}internal: true}
  - {namespaceSelector: {matchExpressions: [{key: tier, operator: In}]}, annotations: {}}
`,
    'web.json': service(),
  });
  const { code, stderr } = await cli(['check', `${folder}/web.json`, '--config', `${folder}/config.yaml`]);
  t.equal(code, 2);
  t.match(stderr, 'in quotes');
  t.match(stderr, 'In and NotIn need values');
});
