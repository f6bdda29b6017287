import t from 'tap';
import { binary, folderWith } from '../support/cli.js';
import { nodes, service } from '../support/objects.js';
import { AWS, CCM_ONLY } from '../support/samples.js';

const BOTH = { controllers: ['aws-ccm', 'aws-lbc'] };
const CERTIFICATE = 'arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555';
const CLASSIC = {
  address: 'a1-1.us-east-1.elb.amazonaws.com',
  finalizers: ['service.kubernetes.io/load-balancer-cleanup'],
};
const NLB = {
  class: 'service.k8s.aws/nlb',
  address: 'k8s-a-1.elb.us-east-1.amazonaws.com',
  finalizers: ['service.k8s.aws/resources'],
};

function run(args, config, short, files = {}) {
  return binary(args, {
    cwd: folderWith({ '.ccm-guard.json': config, 'web.json': service(short, 'aws-ccm'), ...files }),
  });
}

const forecasts = ({ stdout }) => JSON.parse(stdout).services[0].forecasts;

t.test('says who takes a Service, and what it builds', async (t) => {
  const annotations = { type: 'nlb', scheme: 'internal', 'ssl-cert': CERTIFICATE, 'ssl-ports': '443' };
  const short = { annotations, ports: [80, 443], spec: { loadBalancerSourceRanges: ['10.0.0.0/8'] } };
  const files = { 'nodes.json': { kind: 'List', items: nodes([{ count: 30, zone: 'us-east-1a' }]) } };
  const { code, stdout } = run(['explain', 'web.json', '--nodes', 'nodes.json'], CCM_ONLY, short, files);
  t.equal(code, 0);
  for (const line of [
    /Owner +the AWS CCM \(aws-ccm\), because /,
    /Builds +a Network Load Balancer/,
    /Exposure +public/,
    /Listeners +TCP 80, TLS 443 \(terminates TLS\)/,
    /Source ranges +10\.0\.0\.0\/8/,
    /Targets +30 nodes/,
    /us-east-1a: 60 of 500/,
    /Ignored +aws-load-balancer-scheme: /,
  ]) {
    t.match(stdout, line);
  }
});

t.test('gives each possible owner when the config does not settle it', async (t) => {
  const found = forecasts(run(['explain', 'web.json', '-o', 'json'], {}, { annotations: { type: 'nlb' } }));
  t.same(
    found.map(({ owner, exposure }) => `${owner} ${exposure}`),
    ['aws-ccm public', 'aws-lbc private'],
  );
});

t.test('says what an update does to the live load balancer', async (t) => {
  const change = (stored, before, after) => {
    const files = { 'old.json': service({ ...stored, annotations: before }, 'aws-ccm') };
    const args = ['explain', 'web.json', '--previous', 'old.json', '-o', 'json'];
    return forecasts(run(args, BOTH, { annotations: after }, files))[0].change;
  };
  t.same(change(CLASSIC, {}, { 'example.com/team': 'shop' }), ['nothing']);
  t.same(change(NLB, { name: 'a' }, { name: 'b' }), ['nothing']);
  t.same(change(CLASSIC, {}, { 'connection-idle-timeout': '90' }), ['in place']);
  t.same(change(CLASSIC, {}, { type: 'external', 'nlb-target-type': 'ip' }), ['leaked']);
  t.same(change(NLB, { scheme: 'internet-facing' }, { scheme: 'internal' }), ['replaced']);
  t.ok(change(NLB, { scheme: 'internal' }, { scheme: 'internet-facing' }).includes('exposed'));
});

t.test('prints the reference for an annotation, however much of its key is given', async (t) => {
  for (const name of [`${AWS}healthcheck-interval`, 'aws-load-balancer-healthcheck-interval', 'healthcheck-interval']) {
    t.match(
      binary(['explain', name]).stdout,
      /Read by +the AWS CCM[^]*from 5 to 300[^]*Source +kubernetes\/cloud-provider-aws/,
    );
  }
  t.match(binary(['explain', 'listener-attributes.TCP-80']).stdout, `${AWS}listener-attributes.TCP-80`);
});

t.test('prints the reference for a rule, and suggests a name', async (t) => {
  t.match(binary(['explain', 'aws/no-owner']).stdout, /Finds +No installed controller/);
  t.match(binary(['explain', 'aws/no-ownr']), { code: 2, stderr: 'Did you mean aws/no-owner?' });
});

t.test('migrate writes a Service that passes check, with the same exposure and listeners', async (t) => {
  const annotations = {
    type: 'nlb',
    'ssl-cert': CERTIFICATE,
    'ssl-ports': '443',
    'cross-zone-load-balancing-enabled': 'true',
  };
  for (const short of [
    { annotations, ports: [80, 443] },
    { annotations: { internal: '0.0.0.0/0', 'access-log-emit-interval': '5' } },
  ]) {
    const { code, stdout, stderr } = run(['migrate', 'web.json', '--to', 'aws-lbc'], BOTH, short);
    t.match({ code, stdout, stderr }, { code: 0, stdout: 'name: web-lbc', stderr: /cut-over\n {2}1\. / });
    const files = { 'new.yaml': stdout };
    t.equal(run(['check', 'new.yaml', '--fail-on', 'warning'], BOTH, short, files).code, 0);
    const [before] = forecasts(run(['explain', 'web.json', '-o', 'json'], CCM_ONLY, short));
    const [after] = forecasts(run(['explain', 'new.yaml', '-o', 'json'], BOTH, short, files));
    const shape = ({ exposure, listeners }) => [exposure, listeners.map(({ port, tls }) => [port, tls])];
    t.same([after.owner, shape(after)], ['aws-lbc', shape(before)]);
  }
});

t.test('migrate refuses a Service that is not the CCM’s, and a name that is not new', async (t) => {
  t.match(run(['migrate', 'web.json', '--to', 'aws-lbc'], BOTH, NLB), {
    code: 2,
    stderr: 'holds no Service that the AWS CCM takes',
  });
  t.match(run(['migrate', 'web.json', '--to', 'aws-lbc', '--name', 'web'], BOTH, {}), {
    code: 2,
    stderr: 'must differ',
  });
});
