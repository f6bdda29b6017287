import { setTimeout as sleep } from 'node:timers/promises';
import { nodes, service } from '../../support/objects.js';
import { eventually } from './processes.js';

export const AWS = 'service.beta.kubernetes.io/aws-load-balancer-';
export const GROUP_LABEL = 'kops.k8s.io/instancegroup';
export const SYNCED = 'ccm-guard.dev/nodes-synced';
export const NEXT = 'ccm-guard.dev/next-selector';

export const CONFIG = {
  controllers: ['aws-ccm', { id: 'aws-lbc', serviceMutator: false }],
  nodeGroups: { enabled: true, graceSeconds: 1 },
};

const SIZES = { nodes: 270, 'ml-cpu': 60, 'ml-gpu': 30, search: 90 };

/** 450 Nodes in four groups and three zones. */
export async function createNodes(cluster) {
  const all = nodes(
    Object.entries(SIZES).flatMap(([group, size]) =>
      ['a', 'b', 'c'].map((zone) => ({ count: size / 3, zone: `us-east-1${zone}`, labels: { [GROUP_LABEL]: group } })),
    ),
  );
  for (let start = 0; start < all.length; start += 15) {
    await Promise.all(all.slice(start, start + 15).map((node) => cluster.api('POST', '/api/v1/nodes', node)));
  }
  return all;
}

export const listNodes = async (cluster) => (await cluster.api('GET', '/api/v1/nodes')).body.items;

export const namesOf = (objects) => objects.map(({ metadata }) => metadata.name).sort();

export const inGroups = (all, groups) =>
  namesOf(all.filter(({ metadata }) => groups.split(',').includes(metadata.labels[GROUP_LABEL])));

/** A manifest for the CCM or, if it is named `lbc…`, for the Load Balancer Controller. */
export const manifest = (name, annotations = {}) =>
  name.startsWith('lbc')
    ? service({ name, class: 'service.k8s.aws/nlb', annotations }, 'aws-ccm')
    : service({ name, annotations: { type: 'nlb', ...annotations } }, 'aws-ccm');

export const servicePath = (name) => `/api/v1/namespaces/shop/services/${name}`;

export const stored = async (cluster, name) => (await cluster.api('GET', servicePath(name))).body;

export const selectorOf = ({ metadata }) => metadata.annotations?.[`${AWS}target-node-labels`];

/** The nodes that a Service's selector matches, by its controller's rules and with none of our code. */
export function selected(object, all) {
  const emptyMeansAny = !object.spec.loadBalancerClass;
  const items = (selectorOf(object)?.split(',') ?? []).map((item) => item.split('='));
  const matches = ({ metadata: { labels } }) =>
    items.every(([key, value]) => key in labels && (labels[key] === value || (emptyMeansAny && !value)));
  return namesOf(all.filter(matches));
}

export const makeLive = (cluster, name) =>
  cluster.api('PATCH', `${servicePath(name)}/status`, {
    status: { loadBalancer: { ingress: [{ hostname: `${name}.elb.us-east-1.amazonaws.com` }] } },
  });

/** Waits until the reconciler has nothing left to do for a Service, and gives it. */
export const settled = (cluster, name) =>
  eventually(`${name} to settle`, async () => {
    const object = await stored(cluster, name);
    return SYNCED in object.metadata.annotations && !(NEXT in object.metadata.annotations) && object;
  });

/** The same, once nothing has written it for longer than a snapshot of a label takes to settle and be stamped. */
export const atRest = (cluster, name) =>
  eventually(`${name} to come to rest`, async () => {
    const object = await settled(cluster, name);
    await sleep(1500);
    return (await stored(cluster, name)).metadata.resourceVersion === object.metadata.resourceVersion && object;
  });
