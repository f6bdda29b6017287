import t from 'tap';
import { builtinCatalogs } from '../../src/config/catalogs.js';
import { createEngine } from '../../src/engine/engine.js';
import { BODY_LIMIT } from '../../src/webhook/in-flight.js';
import { review, service } from '../support/objects.js';
import { AWS } from '../support/samples.js';
import { inProcessWebhook } from '../support/webhook.js';

const webhookWith = (config = {}) =>
  inProcessWebhook(createEngine({ controllers: [{ id: 'aws-ccm' }], ...config }, builtinCatalogs()));
const webhook = webhookWith();
const post = (payload) =>
  webhook.app.inject({ method: 'POST', url: '/validate', headers: { 'content-type': 'application/json' }, payload });
const faulty = (more = {}) =>
  service({ annotations: { scheme: 'internal', 'connection-idle-timeout': '1m', bogus: '' }, ...more }, 'aws-ccm');

t.test('a denial lists every error, as causes and in the message, and keeps the warnings', async (t) => {
  const { uid, allowed, status, warnings } = await webhook.validate(faulty());
  t.hasStrict(
    { uid, allowed, status },
    {
      uid: 'a-uid',
      allowed: false,
      status: { code: 422, reason: 'Invalid', details: { kind: 'Service', name: 'web' } },
    },
  );
  t.same(status.details.causes.map(({ field }) => field).sort(), [
    `metadata.annotations[${AWS}connection-idle-timeout]`,
    `metadata.annotations[${AWS}scheme]`,
  ]);
  for (const { message } of status.details.causes)
    t.ok(status.message.includes(message) && message.includes('[ccm-guard aws/'));
  t.match(warnings, [/^shop\/web: aws-load-balancer-bogus /]);
});

t.test('warn admits with every finding as a warning; audit only logs', async (t) => {
  const warned = await webhookWith({ mode: 'warn' }).validate(faulty());
  t.same([warned.allowed, warned.warnings.length], [true, 3]);
  const audit = webhookWith({ mode: 'audit' });
  t.same(await audit.validate(faulty()), { uid: 'a-uid', allowed: true });
  t.match(audit.backend.logs.join(), 'aws/ignored-annotation');
});

t.test("warnings fit the API server's limits", async (t) => {
  const annotations = Object.fromEntries(Array.from({ length: 80 }, (_, n) => [`bogus\t${n}`, '']));
  const { warnings } = await webhook.validate(service({ annotations }, 'aws-ccm'));
  t.ok(warnings.join('').length <= 4096);
  t.notMatch(warnings.join(''), /\p{Cc}/u);
  t.match(warnings.at(-1), `${81 - warnings.length} more warnings`);
});

t.test('a waiver is admitted, and said aloud', async (t) => {
  const annotations = { scheme: 'internal', 'ccm-guard.dev/waive': 'aws/ignored-annotation: public on purpose' };
  t.match(await webhook.validate(service({ annotations }, 'aws-ccm')), {
    allowed: true,
    warnings: ['waived: "public on purpose"'],
  });
});

t.test('deletes, subresources, Nodes and objects being deleted are always admitted', async (t) => {
  const { request, ...envelope } = review(faulty());
  const node = { apiVersion: 'v1', kind: 'Node', metadata: { name: 'a' }, spec: { providerID: 'aws://i-1' } };
  for (const change of [
    { operation: 'DELETE', object: null, oldObject: faulty() },
    { subResource: 'status' },
    { object: node },
    { object: faulty({ metadata: { deletionTimestamp: '2026-01-01T00:00:00Z' } }) },
  ]) {
    t.same((await post({ ...envelope, request: { ...request, ...change } })).json().response, {
      uid: 'a-uid',
      allowed: true,
    });
  }
});

t.test('a malformed review gets a 400 that names the cause, and never quotes the body', async (t) => {
  const { request, ...envelope } = review(faulty());
  for (const [payload, cause] of [
    ['{"password": hunter2}', 'not valid JSON'],
    ['', 'not valid JSON'],
    ['[]', 'body: '],
    [envelope, 'request: '],
    [{ ...envelope, apiVersion: 'admission.k8s.io/v1beta1', request }, 'apiVersion: '],
    [{ ...envelope, request: { ...request, uid: undefined } }, 'request.uid: '],
    [{ ...envelope, request: { ...request, object: null } }, 'request.object: '],
  ]) {
    const response = await post(payload);
    t.match([response.statusCode, response.json().message], [400, cause]);
    t.notMatch(response.body, 'hunter2');
  }
});

t.test('no object gets past by being oddly keyed or large', async (t) => {
  const odd = JSON.stringify(review(faulty())).replace(
    '"annotations":{',
    '"annotations":{"__proto__":"x","constructor":"y",',
  );
  t.equal((await post(odd)).json().response.allowed, false);
  const large = await post(JSON.stringify(review(faulty({ spec: { loadBalancerIP: 'x'.repeat(28e6) } }))));
  t.same([large.json().response.allowed, large.body.length < 10_000], [false, true]);
  t.equal((await post(' '.repeat(BODY_LIMIT + 1))).statusCode, 413);
});
