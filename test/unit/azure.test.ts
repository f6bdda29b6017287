import { join } from 'node:path';
import t from 'tap';
import { loadEngine } from '../../src/config/load.js';
import { MARKS_KEY } from '../../src/service/marks.js';
import { folderWith } from '../support/cli.js';
import { service } from '../support/objects.js';

const IPV4 = 'service.beta.kubernetes.io/azure-load-balancer-ipv4';
const IPV6 = 'service.beta.kubernetes.io/azure-load-balancer-ipv6';

const engineWith = (settings = {}, mutations = ['load-balancer-ip']) => {
  const config = { controllers: [{ id: 'azure-ccm', ...settings }], mutations };
  return loadEngine({ config: join(folderWith({ 'config.json': config }), 'config.json') });
};
const engine = await engineWith();
const mutate = (object, by = engine) => by.mutate({ object, old: object, facts: {} }).object;
const pinned = (loadBalancerIP, short = {}) => service({ ...short, spec: { loadBalancerIP } });
const edited = (object, spec) => ({ ...object, spec: { ...object.spec, ...spec } });

t.test('load-balancer-ip changes nothing where a copy would not mean the same', async (t) => {
  for (const [why, object, by] of [
    ['it is not asked for', pinned('203.0.113.7'), await engineWith({}, [])],
    ['the release has no such key', pinned('203.0.113.7'), await engineWith({ version: '1.25.2' })],
    ['the service gateway ignores the key', pinned('203.0.113.7'), await engineWith({ serviceGatewayEnabled: true })],
    ['the Service has a class', pinned('203.0.113.7', { class: 'example.com/other' })],
    ['the field is no address', pinned('web-ip')],
    ['the field is padded', pinned('203.0.113.7 ')],
    ['the field is a mapped address', pinned('::ffff:203.0.113.7')],
    ['the user set the key', pinned('203.0.113.7', { annotations: { [IPV4]: '203.0.113.8' } })],
    ['the user set the key to the same', pinned('203.0.113.7', { annotations: { [IPV4]: '203.0.113.7' } })],
    ['the user blanked the key', pinned('203.0.113.7', { annotations: { [IPV4]: '' } })],
  ]) {
    t.equal(mutate(object, by), object, why);
  }
});

t.test('load-balancer-ip keeps its copy in step on a stored Service', async (t) => {
  const stored = mutate(pinned('203.0.113.7'));
  const keys = ({ metadata: { annotations } }) => ({ v4: annotations[IPV4], v6: annotations[IPV6] });
  t.equal(mutate(stored), stored, 'a current copy stays');
  t.strictSame(keys(mutate(edited(stored, { loadBalancerIP: '2001:db8::7' }))), { v4: undefined, v6: '2001:db8::7' });
  for (const spec of [{ loadBalancerIP: undefined }, { loadBalancerIP: 'web-ip' }, { type: 'ClusterIP' }])
    t.strictSame(mutate(edited(stored, spec)).metadata.annotations, {}, JSON.stringify(spec));

  const annotations = { [MARKS_KEY]: stored.metadata.annotations[MARKS_KEY], [IPV4]: '203.0.113.9' };
  const overwritten = mutate(pinned('203.0.113.7', { annotations }));
  t.strictSame(overwritten.metadata.annotations, { [IPV4]: '203.0.113.9' }, "an edited copy is the user's");
});

t.test('limits count rules for each family, and sources after merging', async (t) => {
  const rules = (short) => engine.evaluate({ object: service(short), facts: {} }).findings.map(({ rule }) => rule);
  const upTo = (length, make) => Array.from({ length }, (_, index) => make(index));
  const dual = (ports) => ({ ports: upTo(ports, (index) => index + 1), spec: { ipFamilyPolicy: 'RequireDualStack' } });
  t.strictSame(rules(dual(150)), []);
  t.strictSame(rules(dual(151)), ['azure/limit']);

  const hosts = (length, step) => ({
    ports: [53, '53/UDP'],
    spec: { loadBalancerSourceRanges: upTo(length, (i) => `10.0.${(i * step) >> 8}.${(i * step) % 256}/32`) },
  });
  t.strictSame(rules(hosts(2000, 2)), []);
  t.strictSame(rules(hosts(2001, 2)), ['azure/limit']);
  t.strictSame(rules(hosts(5000, 1)), [], 'adjacent ranges are merged');
});
