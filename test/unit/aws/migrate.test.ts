import { join } from 'node:path';
import t from 'tap';
import { loadEngine } from '../../../src/config/load.js';
import { isError } from '../../../src/model/finding.js';
import { PREFIX } from '../../../src/providers/aws/keys.js';
import { ccmToLbc } from '../../../src/providers/aws/migrate.js';
import { generate, loadProfiles } from '../../conformance/generator.js';
import { folderWith } from '../../support/cli.js';
import { service } from '../../support/objects.js';

const CERT = 'arn:aws:acm:us-east-1:111122223333:certificate/0a1b2c3d';

const config = join(folderWith({ 'config.json': { controllers: ['aws-ccm', 'aws-lbc'] } }), 'config.json');
const engine = await loadEngine({ config });

function judge(object) {
  const { findings, outcomes } = engine.evaluate({ object, facts: {} });
  return { lb: outcomes[0].fate.lb, errors: findings.filter(isError).map(({ message }) => message) };
}

function migrate(short) {
  const migrated = ccmToLbc.translate(judge(service(short, 'aws-ccm')).lb, 'web-nlb');
  const entries = Object.entries(migrated.service.metadata.annotations);
  return {
    ...migrated,
    annotations: Object.fromEntries(entries.map(([key, text]) => [key.replace(PREFIX, ''), text])),
  };
}

const subjects = (lost) => lost.map((sentence) => /^aws-load-balancer-([\w-]+)/.exec(sentence)?.[1] ?? sentence);

t.test('a Classic load balancer becomes an NLB, with the defaults that differ written out', async (t) => {
  const { annotations, lost } = migrate({
    ports: [80, 443],
    annotations: {
      'ssl-cert': CERT,
      'ssl-ports': 'tcp-443',
      'backend-protocol': 'https',
      'proxy-protocol': '*',
      'connection-idle-timeout': '120',
      'connection-draining-enabled': 'true',
      'connection-draining-timeout': '45',
      'cross-zone-load-balancing-enabled': 'T',
      'extra-security-groups': 'sg-1',
      'additional-resource-tags': 'team=web, audited',
    },
  });
  t.strictSame(annotations, {
    scheme: 'internet-facing',
    'nlb-target-type': 'instance',
    'ssl-cert': CERT,
    'ssl-ports': '443',
    'backend-protocol': 'ssl',
    attributes: 'load_balancing.cross_zone.enabled=true',
    'additional-resource-tags': 'team=web,audited=',
    'listener-attributes.TCP-80': 'tcp.idle_timeout.seconds=120',
    'target-group-attributes': 'preserve_client_ip.enabled=false,deregistration_delay.timeout_seconds=45',
    'proxy-protocol': '*',
    'healthcheck-timeout': '5',
    'healthcheck-healthy-threshold': '2',
    'healthcheck-unhealthy-threshold': '6',
  });
  t.strictSame(subjects(lost), [
    'extra-security-groups',
    'backend-protocol',
    'connection-idle-timeout',
    'proxy-protocol',
  ]);
});

t.test('what the CCM ignores does not come to life', async (t) => {
  const { annotations, lost } = migrate({
    annotations: { type: 'nlb', internal: 'False', 'proxy-protocol': '*', 'nlb-target-type': 'ip', name: 'web' },
  });
  t.strictSame(annotations, { scheme: 'internal', 'nlb-target-type': 'instance', 'healthcheck-interval': '30' });
  t.strictSame(subjects(lost), ['proxy-protocol', 'nlb-target-type', 'name']);
});

t.test('the new Service takes nothing that the old one still holds', async (t) => {
  const dnsNames = 'external-dns.alpha.kubernetes.io/hostname';
  const migrated = migrate({
    annotations: {
      type: 'nlb',
      'eip-allocations': 'eipalloc-a',
      'healthcheck-port': '30080',
      [dnsNames]: 'web.example.com',
      'example.com/team': 'web',
    },
    metadata: { uid: 'u1', resourceVersion: '7', labels: { app: 'web' } },
    finalizers: ['service.kubernetes.io/load-balancer-cleanup'],
    ports: [{ name: 'http', port: 80, nodePort: 30080 }],
    spec: { clusterIP: '10.96.0.9', clusterIPs: ['10.96.0.9'], selector: { app: 'web' } },
  });
  t.strictSame(Object.keys(migrated.service.metadata), ['name', 'namespace', 'labels', 'annotations']);
  t.strictSame(migrated.service.spec, {
    type: 'LoadBalancer',
    ports: [{ name: 'http', port: 80 }],
    selector: { app: 'web' },
    loadBalancerClass: 'service.k8s.aws/nlb',
  });
  t.match(migrated.annotations, { 'example.com/team': 'web', 'healthcheck-port': 'http' });
  t.notOk(dnsNames in migrated.annotations);
  t.strictSame(subjects(migrated.lost), ['eip-allocations']);
  t.match(migrated.steps[2], `Move the annotation ${dnsNames} from web to web-nlb`);
  t.match(migrated.steps.at(-1), 'kubectl -n shop delete service web`');
});

t.test('any Service that the CCM builds migrates with no error, to the same exposure and listeners', async (t) => {
  const built = (lb) => ({
    exposure: lb.exposure,
    listeners: lb.controller.listeners(lb).map(({ port, tls }) => [port, tls]),
  });
  const faults = [];
  let migrated = 0;
  // A selector that matches nothing on the CCM is rightly an error once translated.
  const profile = { ...(await loadProfiles())['aws-ccm'], skip: ['target-node-labels'] };
  for (const input of generate(profile, { seed: 7, count: 1000 })) {
    const before = judge(input.service);
    if (before.errors.length > 0 || before.lb?.controller.id !== 'aws-ccm') continue;
    migrated++;
    const after = judge(ccmToLbc.translate(before.lb, 'web-nlb').service);
    const ranges = before.lb.controller.sourceRanges(before.lb);
    const same =
      JSON.stringify(built(after.lb)) === JSON.stringify(built(before.lb)) &&
      (ranges.length === 0 || String(after.lb.controller.sourceRanges(after.lb)) === String(ranges));
    if (!same || after.errors.length > 0) faults.push([input.service.metadata.annotations, after.errors]);
  }
  t.ok(migrated > 300);
  t.strictSame(faults.slice(0, 3), []);
});
