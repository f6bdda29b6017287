/**
 * kube-apiserver, ccm-guard and the real AWS CCM, with moto for AWS. It needs the paths of two programs, and a network
 * namespace with only loopback, so that the CCM can reach neither AWS nor instance metadata:
 *
 *   AWS_CCM=/path/to/aws-cloud-controller-manager MOTO_SERVER=/path/to/moto_server TAP_TIMEOUT=600 \
 *     unshare --map-root-user --net sh -c 'ip link set lo up && node --import=tsx test/e2e/real-ccm.test.ts'
 */
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import t from 'tap';
import { cli, folderWith } from '../support/cli.js';
import { nodes, service } from '../support/objects.js';
import { NAMESPACE, startControlPlane } from './support/control-plane.js';
import { startGuard } from './support/guard.js';
import { CLUSTER_ID, elements, REGION, startMoto } from './support/moto.js';
import { GROUP_LABEL, selectorOf, servicePath, stored } from './support/node-groups.js';
import { eventually, start } from './support/processes.js';

const { AWS_CCM, MOTO_SERVER } = process.env;
const CONFIG = { controllers: ['aws-ccm'], nodeGroups: { enabled: true, graceSeconds: 5 } };

function startCcm(cluster, moto) {
  const folder = folderWith({
    'cloud.conf': `[Global]\nZone = ${moto.zone}\nVPC = ${moto.vpc}\nSubnetID = ${moto.subnet}\nKubernetesClusterID = ${CLUSTER_ID}\n`,
  });
  const flags = [
    '--cloud-provider=aws',
    `--cloud-config=${join(folder, 'cloud.conf')}`,
    `--kubeconfig=${cluster.kubeconfig}`,
    '--controllers=service',
    '--leader-elect=false',
    '--secure-port=0',
  ];
  const env = {
    HOME: folder,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_ENDPOINT_URL: moto.endpoint,
    AWS_REGION: REGION,
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
  };
  return start(AWS_CCM, flags, { env });
}

const skip = !(AWS_CCM && MOTO_SERVER) && 'set AWS_CCM and MOTO_SERVER to the paths of those programs';

t.test('the real AWS CCM behind the webhook', { skip }, async (t) => {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some(({ internal }) => !internal))
    throw new Error('run this in a network namespace with only loopback');

  const [cluster, moto] = await Promise.all([startControlPlane(), startMoto(MOTO_SERVER)]);
  const args = ['--kubeconfig', cluster.kubeconfig, '--namespace', NAMESPACE];
  const guard = await startGuard(cluster, CONFIG, { args, values: { webhook: { failurePolicy: 'Fail' } } });
  const ccm = startCcm(cluster, moto);
  t.teardown(async () => {
    if (!t.passing()) t.comment(ccm.stderr.slice(-4000));
    await Promise.all([ccm, guard, moto, cluster].map((each) => each.stop()));
  });

  const groupOf = new Map();
  async function addNode(group) {
    const name = await moto.runInstance();
    const [node] = nodes([
      { zone: moto.zone, labels: { [GROUP_LABEL]: group }, providerID: `aws:///${moto.zone}/${name}` },
    ]);
    await cluster.api('POST', '/api/v1/nodes', { ...node, metadata: { ...node.metadata, name } });
    groupOf.set(name, group);
    return name;
  }
  const instancesOf = (...groups) => [...groupOf.keys()].filter((id) => groups.includes(groupOf.get(id))).sort();
  for (const group of ['nodes', 'nodes', 'nodes', 'ml-cpu', 'ml-cpu', 'ml-gpu', 'search', 'search'])
    await addNode(group);

  const loadBalancerNames = async () =>
    (await Promise.all(['elb', 'elbv2'].map((api) => moto.call(api, 'DescribeLoadBalancers')))).flatMap((xml) =>
      elements(xml, 'LoadBalancerName'),
    );

  /** What moto holds for a Service, once the CCM has published it. */
  async function built(name) {
    const { metadata } = await eventually(
      `an address for ${name}`,
      async () => {
        const object = await stored(cluster, name);
        return object.status.loadBalancer.ingress && object;
      },
      30,
    );
    const lbName = `a${metadata.uid.replaceAll('-', '')}`.slice(0, 32);
    const exposureIn = (xml) => (elements(xml, 'Scheme')[0] === 'internal' ? 'private' : 'public');
    const classic = await moto
      .call('elb', 'DescribeLoadBalancers', { 'LoadBalancerNames.member.1': lbName })
      .catch(() => undefined);
    if (classic) {
      const ports = elements(classic, 'LoadBalancerPort').map(Number);
      return {
        kind: 'classic',
        exposure: exposureIn(classic),
        ports: ports.sort(),
        targets: elements(classic, 'InstanceId').sort(),
      };
    }
    const nlb = await moto.call('elbv2', 'DescribeLoadBalancers', { 'Names.member.1': lbName });
    const of = { LoadBalancerArn: elements(nlb, 'LoadBalancerArn')[0] };
    const listeners = await moto.call('elbv2', 'DescribeListeners', of);
    const [TargetGroupArn] = elements(listeners, 'TargetGroupArn');
    const health = await moto.call('elbv2', 'DescribeTargetHealth', { TargetGroupArn });
    return {
      kind: 'nlb',
      exposure: exposureIn(nlb),
      ports: elements(listeners, 'Port').map(Number).sort(),
      targets: elements(health, 'Id').sort(),
    };
  }

  const targetsBecome = (name, expected) =>
    eventually(
      `${name} to have the targets ${expected}`,
      async () => String((await built(name)).targets) === String(expected),
      30,
    );

  async function predicted(manifest) {
    const folder = folderWith({
      'service.json': manifest,
      'config.json': CONFIG,
      'nodes.json': (await cluster.kubectl(['get', 'nodes', '-o=json'])).stdout,
    });
    const files = ['--config', join(folder, 'config.json'), '--nodes', join(folder, 'nodes.json')];
    const { code, stdout, stderr } = await cli(['explain', join(folder, 'service.json'), ...files, '--output', 'json']);
    if (code !== 0) throw new Error(stderr);
    const [{ kind, exposure, listeners, targets }] = JSON.parse(stdout).services[0].forecasts;
    return { kind, exposure, ports: listeners.map(({ port }) => port).sort(), targets };
  }

  const manifest = (name, annotations, ports) => service({ name, annotations, ports }, 'aws-ccm');
  const ml = (groups) => manifest('ml', { type: 'nlb', 'node-groups': groups }, [80, 443]);
  const admitted = [
    manifest('classic', {}, [80, 8080]),
    manifest('classic-private', { internal: 'true' }, [80]),
    manifest('misspelt', { type: 'NLB' }, [80]),
    manifest(
      'cidr-for-internal',
      { type: 'nlb', internal: '0.0.0.0/0', 'target-node-labels': `${GROUP_LABEL}=search` },
      [80],
    ),
    manifest('nlb', { type: 'nlb' }, ['53/UDP']),
    manifest('nlb-private', { type: 'nlb', internal: 'true' }, [80, 443]),
    manifest(
      'repeated-key',
      { type: 'nlb', 'target-node-labels': `${GROUP_LABEL}=search,${GROUP_LABEL}=ml-gpu` },
      [80],
    ),
    ml('ml-cpu,ml-gpu'),
  ];

  await t.test('an admitted Service gets the load balancer that explain predicts', async (t) => {
    for (const each of admitted) {
      const { name } = each.metadata;
      const prediction = await predicted(each);
      t.match(await cluster.apply(each), { code: 0 }, name);
      if (name === 'ml') await targetsBecome(name, instancesOf('ml-cpu', 'ml-gpu'));
      const { targets, ...rest } = await built(name);
      t.same({ ...rest, targets: targets.length }, prediction, `${name}: ${JSON.stringify(prediction)}`);
    }
  });

  await t.test('a denied Service never reaches the CCM', async (t) => {
    t.match(await cluster.apply(manifest('meant-private', { type: 'nlb', scheme: 'internal' })), {
      code: 1,
      stderr: /public/,
    });
    t.equal((await cluster.api('GET', servicePath('meant-private'))).code, 404);
    t.match(ccm.stderr, 'shop/nlb-private', 'its log names the Services that it sees');
    t.notMatch(ccm.stderr, 'meant-private');
    t.equal((await loadBalancerNames()).length, admitted.length);
  });

  await t.test('node groups follow a node that joins, one that is relabelled, and an edit', async (t) => {
    const started = Date.now();
    const joiner = await addNode('ml-gpu');
    t.ok(await targetsBecome('ml', instancesOf('ml-cpu', 'ml-gpu')));
    t.comment(`registered after ${Date.now() - started} ms`);
    await cluster.api('PATCH', `/api/v1/nodes/${joiner}`, { metadata: { labels: { [GROUP_LABEL]: 'search' } } });
    groupOf.set(joiner, 'search');
    t.ok(await targetsBecome('ml', instancesOf('ml-cpu', 'ml-gpu')));
    await cluster.apply(ml('search,ml-gpu'));
    t.ok(await targetsBecome('ml', instancesOf('search', 'ml-gpu')));
  });

  await t.test("the CCM's own writes pass, through to deletion", async (t) => {
    t.ok(selectorOf(await stored(cluster, 'ml')));
    t.same((await stored(cluster, 'ml')).metadata.finalizers, ['service.kubernetes.io/load-balancer-cleanup']);
    t.match(await cluster.kubectl(['delete', 'services', '--all', '--namespace=shop', '--timeout=60s']), { code: 0 });
    t.same(await loadBalancerNames(), []);
    t.notMatch(ccm.stderr, /admission webhook|\[ccm-guard .*\]/);
    const denied = guard.logs().filter(({ allowed }) => allowed === false);
    t.same(
      denied.map(({ resource }) => resource.name),
      ['meant-private'],
    );
  });
});
