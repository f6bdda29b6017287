/** The Nodes and Services of a large AWS cluster, and the churn of its Nodes. */
import { createHash } from 'node:crypto';
import { startControlPlane } from '../../test/e2e/support/control-plane.js';
import { AWS, GROUP_LABEL } from '../../test/e2e/support/node-groups.js';
import { installReportApi, OPEN } from '../../test/e2e/support/report-apis.js';
import { nodes } from '../../test/support/objects.js';
import { adminOf } from './admin.js';
import { EVERYTHING_ON, typicalService } from './inputs.js';

export const FLEET_CONFIG = { ...EVERYTHING_ON, controllers: ['aws-ccm', 'aws-lbc'] };

/** The default range has too few node ports for these Services. */
const API_SERVER_FLAGS = ['--service-node-port-range=20000-32767'];

export const GROUPS = 50;
const NAMESPACES = 50;
const TYPES = ['m6i.2xlarge', 'm7i.2xlarge', 'c6i.4xlarge', 'r6i.xlarge'];
const RESOURCES = { cpu: '8', 'ephemeral-storage': '104845292Ki', memory: '32386544Ki', pods: '110' };
const PRESSURES = ['MemoryPressure', 'DiskPressure', 'PIDPressure'];

const digest = (text) => createHash('sha256').update(text).digest('hex');

const IMAGES = Array.from({ length: 20 }, (_, index) => ({
  names: [`@sha256:${digest(`${index}`)}`, `:v1.${index}.0`].map((tag) => `images.example/team/app-${index}${tag}`),
  sizeBytes: 1e8 + index,
}));

const condition = (type, status) => ({
  type,
  status,
  lastHeartbeatTime: new Date().toISOString(),
  lastTransitionTime: '2026-01-01T00:00:00Z',
  reason: `Kubelet${type}`,
  message: `kubelet is posting ${type} status`,
});
const conditions = (ready) => [...PRESSURES.map((type) => condition(type, 'False')), condition('Ready', ready)];

/** About 8 KB as stored. 50 groups, 3 zones and 4 instance types make 600 kinds of Node. */
export function fleetNode(index) {
  const zone = `us-east-1${'abc'[index % 3]}`;
  const type = TYPES[Math.floor(index / (3 * GROUPS)) % TYPES.length];
  const id = `i-${digest(`${index}`).slice(0, 17)}`;
  const address = `10.${100 + (index >> 16)}.${(index >> 8) & 255}.${index & 255}`;
  const host = `ip-${address.replaceAll('.', '-')}.ec2.internal`;
  const labels = {
    [GROUP_LABEL]: `group-${index % GROUPS}`,
    'beta.kubernetes.io/arch': 'amd64',
    'beta.kubernetes.io/instance-type': type,
    'beta.kubernetes.io/os': 'linux',
    'kubernetes.io/arch': 'amd64',
    'kubernetes.io/hostname': host,
    'kubernetes.io/os': 'linux',
    'node-role.kubernetes.io/node': '',
    'node.kubernetes.io/instance-type': type,
    'topology.ebs.csi.aws.com/zone': zone,
    'topology.kubernetes.io/region': 'us-east-1',
  };
  const addresses = [
    { type: 'InternalIP', address },
    { type: 'InternalDNS', address: host },
    { type: 'Hostname', address: host },
  ];
  const [node] = nodes([{ zone, labels, addresses, providerID: `aws:///${zone}/${id}` }]);
  node.metadata.name = `node-${index}`;
  node.metadata.annotations = {
    'alpha.kubernetes.io/provided-node-ip': address,
    'csi.volume.kubernetes.io/nodeid': JSON.stringify({ 'ebs.csi.aws.com': id }),
    'node.alpha.kubernetes.io/ttl': '300',
    'volumes.kubernetes.io/controller-managed-attach-detach': 'true',
  };
  const nodeInfo = { machineID: digest(id).slice(0, 32), kubeletVersion: 'v1.34.3', osImage: 'Ubuntu 24.04.3 LTS' };
  const status = { capacity: RESOURCES, allocatable: RESOURCES, images: IMAGES, conditions: conditions('True') };
  Object.assign(node.status, status, { nodeInfo });
  return node;
}

/**
 * Every one is a load balancer, and every tenth has a fault. One in five has instance targets: of those, one in ten
 * lists two node groups, and the others select one by its label. Half of those with lists are the CCM's, which needs
 * a write to the Service whenever its nodes change.
 */
export function fleetService(index) {
  const object = typicalService(index);
  const { annotations } = object.metadata;
  const instances = index % 5 === 0;
  annotations[`${AWS}nlb-target-type`] = instances ? 'instance' : 'ip';
  const list = 2 * ((index / 50) % 10);
  if (index % 50 === 0) annotations[`${AWS}node-groups`] = `group-${list},group-${list + 1}`;
  else if (instances) annotations[`${AWS}target-node-labels`] = `${GROUP_LABEL}=group-${(index / 5) % GROUPS}`;
  object.spec.allocateLoadBalancerNodePorts = instances;
  if (index % 100 !== 0) object.spec.loadBalancerClass = 'service.k8s.aws/nlb';
  else {
    annotations[`${AWS}type`] = 'nlb';
    for (const name of ['nlb-target-type', 'scheme', 'name']) delete annotations[AWS + name];
  }
  return object;
}

/** A control plane that serves policy reports and holds so many Nodes and Services. `admin` calls it. */
export async function startFleet(nodeCount, serviceCount) {
  const cluster = await startControlPlane(API_SERVER_FLAGS);
  const api = adminOf(cluster);
  async function createAll(to, make, path) {
    let from = 0;
    const work = async () => {
      while (from < to) {
        const object = make(from++);
        await api('POST', path(object.metadata), object);
      }
    };
    await Promise.all(Array.from({ length: 8 }, work));
  }
  const team = (index) => ({ metadata: { name: `team-${index}` } });
  await installReportApi(cluster, OPEN);
  await createAll(NAMESPACES, team, () => '/api/v1/namespaces');
  await createAll(nodeCount, fleetNode, () => '/api/v1/nodes');
  await createAll(serviceCount, asApplied, ({ namespace }) => `/api/v1/namespaces/${namespace}/services`);
  return { ...cluster, admin: api, churn: new Churn(api, 0, nodeCount) };
}

/** With the copy of itself that `kubectl apply` leaves. */
function asApplied(index) {
  const object = fleetService(index);
  object.metadata.annotations['kubectl.kubernetes.io/last-applied-configuration'] = JSON.stringify(object);
  return object;
}

/** The Nodes numbered from `oldest` up to `next`. */
export class Churn {
  constructor(api, oldest, next) {
    Object.assign(this, { api, oldest, next, beats: 0 });
  }

  /** A new Node joins and the oldest leaves. A step that failed may be repeated. */
  async replace() {
    await this.api('POST', '/api/v1/nodes', fleetNode(this.next), [409]);
    await this.api('DELETE', `/api/v1/nodes/node-${this.oldest}`, undefined, [404]);
    this.next++;
    this.oldest++;
  }

  /** A kubelet posts its status, which changes nothing that we read. */
  async beat() {
    const index = this.next - 1 - (this.beats++ % (this.next - this.oldest));
    const status = { conditions: conditions('True') };
    await this.api('PATCH', `/api/v1/nodes/node-${index}/status`, { status }, [404]);
  }
}
