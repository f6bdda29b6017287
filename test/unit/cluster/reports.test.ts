import t from 'tap';
import { OPEN_REPORTS, POLICY_REPORTS, resultOf } from '../../../src/cluster/reports/format.js';
import { byUrgency, partsOf } from '../../../src/cluster/reports/parts.js';

const subject = { apiVersion: 'v1', kind: 'Service', namespace: 'shop', name: 'web', uid: '1' };
const finding = {
  rule: 'a/b',
  severity: 'error',
  path: ['spec', 'ports', 0],
  cause: '80',
  message: 'Bad.',
  remedy: 'Mend.',
};
const fingerprint = (change, of = subject) => resultOf(of, { ...finding, ...change }).properties.fingerprint;

t.test('each kind of finding has its result', async (t) => {
  const changes = [{}, { severity: 'warning' }, { reason: 'on purpose' }, { rule: 'ccm-guard/rule-failed' }];
  const results = changes.map((change) => resultOf(subject, { ...finding, ...change }));
  t.strictSame(
    results.map(({ result }) => result),
    ['fail', 'warn', 'skip', 'error'],
  );
  t.has(results[2], {
    policy: 'a/b',
    message: 'Bad. Mend.',
    properties: { field: 'spec.ports[0]', waiver: 'on purpose' },
  });
});

t.test('a fingerprint follows the fault, not its words or its place in a list', async (t) => {
  t.equal(fingerprint({ message: '451 nodes', path: ['spec', 'ports', 3] }), fingerprint({}));
  t.not(fingerprint({ cause: '443' }), fingerprint({}));
  t.not(fingerprint({ severity: 'warning' }), fingerprint({}));
  t.not(fingerprint({}, { ...subject, uid: '2' }), fingerprint({}));
  t.equal(fingerprint({ sensitive: true, cause: 'hunter2' }), fingerprint({ sensitive: true }), 'nor a credential');
});

t.test('text is printable and bounded, and no character is cut in half', async (t) => {
  const { message } = resultOf(subject, { ...finding, message: `\u001b!${'😀'.repeat(2000)}` });
  t.ok(message.startsWith('\\u001b!') && message.length <= 1024 && message.isWellFormed());
});

t.test('a scope has at most 20 reports, which leave out warnings before errors', async (t) => {
  const results = Array.from({ length: 2030 }, (_, index) =>
    resultOf(subject, { ...finding, cause: `${index}`, severity: index < 2000 ? 'warning' : 'error' }),
  );
  const parts = partsOf(OPEN_REPORTS, 'shop', results.sort(byUrgency));
  t.strictSame([parts.length, parts.at(-1).metadata.name, parts.at(-1).results.length], [20, 'ccm-guard-20', 100]);
  t.strictSame(parts[0].summary, { pass: 0, fail: 30, warn: 70, error: 0, skip: 0 });
  t.strictSame(parts[0].metadata.annotations, { 'ccm-guard.dev/omitted-results': '30' });
  t.strictSame(partsOf(OPEN_REPORTS, 'shop', []), []);
  t.equal(partsOf(POLICY_REPORTS, '', results.slice(0, 1))[0].kind, 'ClusterPolicyReport');
});
