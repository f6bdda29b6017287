import t from 'tap';
import { advance, usable } from '../../../src/cluster/certificates/rotation.js';
import { issue } from '../../../src/cluster/x509.js';

const DAY = 86_400_000;
const terms = { hosts: ['ccm-guard.ours.svc'], lifetimeMs: 90 * DAY };

async function issued(days, hosts = terms.hosts) {
  const { ca, ...serving } = await issue(hosts, days * DAY);
  return { bundle: ca, serving, next: undefined };
}

t.test('the first certificate is served at once, and left alone until half of its life is gone', async (t) => {
  const first = await advance(undefined, 0, terms);
  t.strictSame(usable(first, terms), first);
  t.equal(first.next, undefined);
  const older = await issued(46);
  t.equal(await advance(older, DAY, terms), older);
});

t.test('a new CA is trusted for a minute before it is served from, and the old one stays', async (t) => {
  const [expired, old] = [await issued(-0.01), await issued(44)];
  const staged = await advance({ ...old, bundle: expired.bundle + old.bundle }, DAY, terms);
  t.strictSame(staged.serving, old.serving);
  t.ok(staged.bundle.startsWith(old.bundle), 'the expired CA is dropped');
  t.strictSame(usable(staged, terms), staged, 'both pairs are trusted');
  t.equal(await advance(staged, 59_000, terms), staged);
  t.strictSame(await advance(staged, 60_000, terms), { bundle: staged.bundle, serving: staged.next, next: undefined });
});

t.test('a pair that an API server would refuse is not usable', async (t) => {
  const [good, other] = [await issued(90), await issued(90)];
  const spoilt = {
    expired: await issued(-0.01),
    "another namespace's": await issued(90, ['ccm-guard.theirs.svc']),
    'with the wrong key': { ...good, serving: { ...good.serving, key: other.serving.key } },
    'from another CA': { ...good, bundle: other.bundle },
    empty: { bundle: '', serving: { cert: '', key: '' } },
  };
  for (const [name, certificates] of Object.entries(spoilt)) t.equal(usable(certificates, terms), undefined, name);
});

t.test('the next pair takes over if the served one expired while no replica ran', async (t) => {
  const [expired, next] = [await issued(-0.01), await issued(45)];
  const bundle = expired.bundle + next.bundle;
  t.strictSame(usable({ bundle, serving: expired.serving, next: next.serving }, terms), { ...next, bundle });
});
