/** Writes that do not concern ccm-guard, and a few that do, with the webhook calls that each makes. */
import { startGuard, webhookCalls } from '../../test/e2e/support/guard.js';
import { AWS } from '../../test/e2e/support/node-groups.js';
import { service, workload } from '../../test/support/objects.js';
import { FLEET_CONFIG, fleetNode, fleetService } from './fleet.js';

const IN = '/api/v1/namespaces/team-1';
const DEPLOYMENTS = '/apis/apps/v1/namespaces/team-1/deployments';
const named = (name, rest) => ({ metadata: { name }, ...rest });
const balancer = `${IN}/services/web-1001`;
const patch = (path, metadata) => ['PATCH', path, { metadata }];
const app = workload('images.example/app:1');

/** Each is a list of calls as `[method, path, body]`. */
const WRITES = [
  ['Create a load balancer', true, [['POST', `${IN}/services`, fleetService(1001)]]],
  ['Change its annotations', true, [patch(balancer, { annotations: { [`${AWS}healthcheck-interval`]: '20' } })]],
  [
    'Write its status',
    false,
    [['PATCH', `${balancer}/status`, { status: { loadBalancer: { ingress: [{ hostname: 'lb.example' }] } } }]],
  ],
  ['Change its labels', false, [patch(balancer, { labels: { release: '2' } })]],
  [
    'Add a finalizer, delete it, and remove the finalizer',
    false,
    [
      patch(balancer, { finalizers: ['example.com/hold'] }),
      ['DELETE', balancer],
      patch(balancer, { finalizers: null }),
    ],
  ],
  [
    'Create and change a ClusterIP Service',
    false,
    [
      ['POST', `${IN}/services`, service({ name: 'inner', namespace: 'team-1', spec: { type: 'ClusterIP' } })],
      patch(`${IN}/services/inner`, { annotations: { note: 'x' } }),
    ],
  ],
  [
    'Create a Node, write its status, and delete it',
    false,
    [
      ['POST', '/api/v1/nodes', fleetNode(1001)],
      ['PATCH', '/api/v1/nodes/node-1001/status', { status: { images: null } }],
      ['DELETE', '/api/v1/nodes/node-1001'],
    ],
  ],
  [
    "Create and change an application's ConfigMap",
    false,
    [
      ['POST', `${IN}/configmaps`, named('app', { data: { 'app.conf': 'a = 1' } })],
      ['PATCH', `${IN}/configmaps/app`, { data: { config: 'b = 2' } }],
    ],
  ],
  ['Create a Secret', false, [['POST', `${IN}/secrets`, named('app', { stringData: { 'cloud.conf': '' } })]]],
  [
    "Create and scale an application's Deployment",
    false,
    [
      ['POST', DEPLOYMENTS, named('app', { spec: app.spec })],
      ['PATCH', `${DEPLOYMENTS}/app`, { spec: { replicas: 3 } }],
    ],
  ],
  [
    'Create a ServiceAccount and a Pod',
    false,
    [
      ['POST', `${IN}/serviceaccounts`, named('default')],
      ['POST', `${IN}/pods`, named('app', { spec: app.spec.template.spec })],
    ],
  ],
];

/** Rows of the write, whether it concerns us, and its calls. */
export async function countCalls(cluster) {
  const guard = await startGuard(cluster, FLEET_CONFIG);
  const rows = [];
  for (const [write, concernsUs, calls] of WRITES) {
    const before = await webhookCalls(cluster);
    for (const call of calls) await cluster.admin(...call);
    rows.push([write, concernsUs, (await webhookCalls(cluster)) - before]);
  }
  await guard.stop();
  return rows;
}
