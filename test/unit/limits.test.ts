/** Each limit of docs/limits.md that no other test covers, and that nothing below one hides a fault. */
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import t from 'tap';
import { containersOf } from '../../src/carriers/containers.js';
import { rootField } from '../../src/carriers/field.js';
import { loadEngine } from '../../src/config/load.js';
import { BODY_LIMIT } from '../../src/webhook/in-flight.js';
import { folderWith } from '../support/cli.js';
import { review, service, workload } from '../support/objects.js';
import { AWS } from '../support/samples.js';
import { inProcessWebhook } from '../support/webhook.js';

const engineWith = (config) => loadEngine({ config: join(folderWith({ 'c.json': config }), 'c.json') });
const aws = await engineWith({ provider: 'aws', controllers: ['aws-lbc'] });
const errorsOf = (object, engine = aws) =>
  engine
    .evaluate({ object, facts: {}, file: 'in' })
    .findings.flatMap(({ severity, rule, message }) => (severity === 'error' ? `${rule}: ${message}` : []));
const times = (length, make) => Array.from({ length }, (_, n) => make(n));
const configMap = (data, name = 'a') => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, namespace: 'kube-system' },
  data,
});
const only = (pattern) => ({ length: 1, 0: pattern });
const BAD_ZONE = '[Global]\nZone = nowhere\n';

t.test('a cloud-config as large as a ConfigMap is judged to its end', async (t) => {
  const padding = '# a comment\n'.repeat(87_000);
  t.match(errorsOf(configMap({ 'cloud.conf': padding + BAD_ZONE })), only('aws-zone'));
  t.same(errorsOf(configMap({ 'cloud.conf': `${padding}[Global]\nZone = eu-west-1a\n` })), []);
});

t.test("an object's embedded files are refused past a limit, which they share", async (t) => {
  const long = `[Global]\n${'VPC = vpc-1\n'.repeat(2600)}`;
  const files = Object.fromEntries(times(31, (n) => [`aws-${n}.conf`, '[Global]\nVPC = vpc-1\n']));
  const aliases = `vmType: &a [${times(100, () => 'x')}]\ntags: [${times(100, () => '*a')}]\n`;
  const unindented = `vmType: [\n${'x,\n'.repeat(1000)}]\n`;
  for (const [object, error] of [
    [configMap({ 'aws-a.conf': long, 'aws-b.conf': long }), /^cloud-config\/unreadable: .* 5,000 settings/],
    [configMap({ 'cloud.conf': `[Global]\n#${'x'.repeat(2 ** 20)}` }), /^cloud-config\/unreadable: .* 1 MiB/],
    [configMap(files), /^cloud-config\/unreadable: .* 30 files/],
    [configMap({ 'azure.json': aliases }), 'aliases expand to over 5,000 values'],
    [configMap({ 'azure.json': unindented }), 'too many lines lack indentation'],
    [
      configMap({ kubelet: `a: [${times(5001, () => 1)}]` }, 'kubelet-config'),
      /^kubelet\/unreadable: .* 5,000 settings/,
    ],
  ])
    t.match(errorsOf(object), only(error));
});

t.test('settings with too many words are refused, wherever the webhook meets them', async (t) => {
  const gates = `${times(20_001, (n) => `Gate${n}=true`)}`;
  const many = { clusterDNS: times(20_001, () => '10.0.0.10') };
  const capi = (spec) => ({ apiVersion: 'bootstrap.cluster.x-k8s.io/v1beta1', kind: 'KubeadmConfig', spec });
  for (const object of [
    capi({ files: [{ path: '/etc/default/kubelet', content: `KUBELET_EXTRA_ARGS=--feature-gates=${gates}` }] }),
    capi({ joinConfiguration: { nodeRegistration: { kubeletExtraArgs: { 'feature-gates': gates } } } }),
    { apiVersion: 'karpenter.k8s.aws/v1', kind: 'EC2NodeClass', spec: { kubelet: many } },
    { apiVersion: 'machineconfiguration.openshift.io/v1', kind: 'KubeletConfig', spec: { kubeletConfig: many } },
    workload('kube-apiserver', [`--feature-gates=${gates}`]),
  ])
    t.match(errorsOf(object), only(/^kubelet\/unreadable: .* 20,000 words/));
  t.match(errorsOf(workload('kube-apiserver', many.clusterDNS)), only(/^workload\/too-large/));
  t.same(errorsOf(capi({ files: [{ path: '/opt/unrelated', content: gates }] })), []);
});

t.test("a pod's containers share the limit on expanded variables", async (t) => {
  const container = { env: [{ name: 'A', value: 'x'.repeat(600_000) }], args: ['$(A)'] };
  const lengths = containersOf(rootField({ containers: [container, container] })).map(
    ({ words }) => words[0].text.length,
  );
  t.same(lengths, [600_000, 4]);
});

t.test('annotations may have as many bytes as the API server takes', async (t) => {
  const sized = (bytes) => service({ annotations: { 'a/b': 'é'.padEnd(bytes - 4, 'x') } });
  t.same(errorsOf(sized(256 * 1024)), []);
  t.match(errorsOf(sized(256 * 1024 + 1)), only(/^service\/malformed: .* 256 KiB/));
});

t.test('a fault at the end of a long list is found', async (t) => {
  const errorsWith = (annotations, ports) => errorsOf(service({ annotations, ports }, 'aws-lbc'));
  const unknown = times(2000, (n) => `future.key${n}=1`);
  const cert = 'arn:aws:acm:us-east-1:111122223333:certificate/00000000-0000-4000-8000-000000000000';
  t.match(errorsWith({ attributes: `${unknown},deletion_protection.enabled=maybe` }), only('maybe'));
  t.match(errorsWith({ 'ssl-cert': cert, 'ssl-ports': `${'80,'.repeat(200)}8443` }), only('8443'));
  t.match(errorsWith({ 'quic-enabled-ports': `${'53,'.repeat(200)}80` }, [80, '53/UDP']), only('QUIC needs UDP'));
});

t.test('a schema that cannot finish on an object is violated by it', async (t) => {
  const policyOf = (schema) =>
    engineWith({ policies: [{ name: 'p', match: { kinds: ['A'] }, schema, message: 'M.' }] });
  const nested = (depth) => JSON.parse(`${'{"kind":"A","a":'.repeat(depth)}0${'}'.repeat(depth)}`);
  const branching = await policyOf({ properties: { a: { allOf: [{ $ref: '#' }, { $ref: '#' }] } } });
  t.same(errorsOf(nested(3), branching), []);
  t.match(errorsOf(nested(60), branching), only('limit of 1 second'));
  t.match(errorsOf(nested(50_000), await policyOf({ properties: { a: { $ref: '#' } } })), only('nests too deeply'));
});

t.test("an overlay's pattern cannot backtrack, and its key is not a pattern", async (t) => {
  const overlaid = (key, pattern) => {
    const value = { type: 'list', item: { type: 'string', pattern } };
    const annotations = { [key]: { summary: 'A key.', source: 'a test', onInvalid: 'rejected', value } };
    return engineWith({ controllers: ['aws-lbc'], overlays: [{ controller: 'aws-lbc', annotations }] });
  };
  const engine = await overlaid('new-<port>', '^(a+)+$');
  const withValue = (value) => errorsOf(service({ annotations: { [`${AWS}new-80`]: value } }), engine);
  t.same(withValue('aaa'), []);
  t.match(withValue(`${'a'.repeat(100)}!`), only('aws/invalid-value'));
  await t.rejects(overlaid('new', '(?=a)'), /overlays\[0\]\.annotations\.new: /);
  for (const key of ['new(<port>', '<port>-<port>', '<1>'])
    await t.rejects(overlaid(key, 'a'), /expected an annotation key/);
});

t.test('odd keys and deep fields neither slip past a policy nor stop a mutation', async (t) => {
  const schema = { properties: { data: { required: ['constructor'], additionalProperties: { type: 'number' } } } };
  const engine = await engineWith({
    mutations: ['default-annotations'],
    defaultAnnotations: [{ annotations: { constructor: 'a' } }],
    policies: [{ name: 'p', match: { kinds: ['ConfigMap'] }, schema, message: 'M.' }],
  });
  t.match(errorsOf(configMap(JSON.parse('{"__proto__": "x"}')), engine), ['constructor is missing', '__proto__ must']);

  const deep = `${'{"f:a":'.repeat(9000)}{}${'}'.repeat(9000)}`;
  const object = service({ metadata: { managedFields: [{ fieldsV1: 'DEEP' }] } });
  const payload = JSON.stringify(review(object)).replace('"DEEP"', deep);
  const headers = { 'content-type': 'application/json' };
  const { response } = (
    await inProcessWebhook(engine).app.inject({ method: 'POST', url: '/mutate', headers, payload })
  ).json();
  t.match(JSON.parse(atob(response.patch)), only({ path: '/metadata/annotations', value: { constructor: 'a' } }));
});

t.test('a map where a number belongs makes no rule throw', async (t) => {
  const odd = { toString: 0 };
  const spec = { externalTrafficPolicy: 'Local', healthCheckNodePort: odd };
  const object = service({ ports: [{ port: odd, nodePort: odd, targetPort: odd }], spec });
  for (const provider of ['aws', 'azure']) {
    const { findings } = (await loadEngine({ provider })).evaluate({ object, facts: {} });
    t.same(
      findings.filter(({ rule }) => rule === 'ccm-guard/rule-failed'),
      [],
    );
  }
});

t.test('a review with too many values is refused, and text is not counted as values', async (t) => {
  const { app } = inProcessWebhook(aws);
  const post = (more) => app.inject({ method: 'POST', url: '/validate', payload: review({ kind: 'A', more }) });
  const refused = await post(Array(2_000_000).fill(0));
  t.match([refused.statusCode, refused.json().message], [413, '2,000,000 values']);
  t.equal((await post(`"${','.repeat(2_000_000)}\\`)).statusCode, 200);
});

t.test('a large review waits for room, and a small one never does', async (t) => {
  const { app } = inProcessWebhook(aws);
  const url = `${await app.listen({ host: '127.0.0.1', port: 0 })}/validate`;
  t.teardown(() => (app.server.closeAllConnections(), app.close()));
  async function begin(length, body = '') {
    const headers = { 'content-type': 'application/json', 'content-length': length };
    const call = request(url, { method: 'POST', headers, agent: false }).on('error', () => {});
    const answer = new Promise((resolve) => call.on('response', resolve));
    call.write(body);
    call.flushHeaders();
    await once(app.server, 'request');
    return { call, answer };
  }
  const send = (length) => begin(length, JSON.stringify(review(service())).padEnd(length));

  const stalled = [await begin(BODY_LIMIT), await begin(BODY_LIMIT / 2)];
  t.equal((await (await send(1000)).answer).statusCode, 200);
  t.match(await (await send(40_000)).answer, { statusCode: 429, headers: { 'retry-after': '1' } });
  const waiting = await send(40_000);
  stalled[1].call.destroy();
  t.equal((await waiting.answer).statusCode, 200);
});
