import { changeFamilies } from '../generator.js';

const INTERNAL = { 'azure-load-balancer-internal': 'true' };
const PRIVATE_LINK = { ...INTERNAL, 'azure-pls-create': 'true' };

/** The ways to ask for one public address, for one public IP by name, and for one private address. */
const SHARED = [
  [{ annotations: { 'azure-load-balancer-ipv4': '203.0.113.9' } }, { spec: { loadBalancerIP: '203.0.113.9' } }],
  [{ annotations: { 'azure-pip-name': 'web-ip' } }, { annotations: { 'azure-pip-name': 'Web-IP' } }],
  [
    { annotations: { ...INTERNAL, 'azure-load-balancer-ipv4': '10.0.1.7' } },
    { annotations: INTERNAL, spec: { loadBalancerIP: '10.0.1.7' } },
    { annotations: PRIVATE_LINK, spec: { loadBalancerIP: '10.0.1.7' } },
  ],
];

const profile = (settings = {}) => ({
  controller: 'azure-ccm',
  config: { provider: 'azure', controllers: [{ id: 'azure-ccm', ...settings }] },
  bases: [
    {},
    {},
    {},
    { annotations: INTERNAL },
    { annotations: INTERNAL },
    { annotations: PRIVATE_LINK },
    { annotations: { ...PRIVATE_LINK, 'azure-pls-proxy-protocol': 'true' } },
    { annotations: { ...INTERNAL, 'azure-load-balancer-enable-high-availability-ports': 'true' } },
    { spec: { externalTrafficPolicy: 'Local' } },
    { spec: { ipFamilies: ['IPv4', 'IPv6'], ipFamilyPolicy: 'RequireDualStack' } },
    {
      ports: [
        { name: 'http', port: 80, protocol: 'TCP', appProtocol: 'http' },
        { name: 'status', port: 15021, protocol: 'TCP' },
      ],
    },
    { annotations: { 'azure-pls-create': 'true', 'azure-disable-load-balancer-floating-ip': 'true' } },
    { annotations: { 'azure-pip-name': 'web-ip' } },
    { class: 'example.com/other' },
  ],
  values: {
    'azure-load-balancer-health-probe-interval': ['4', '5', '10', '30', '59', '60'],
    'azure-load-balancer-health-probe-num-of-probe': ['1', '2', '4', '12', '23', '24'],
    'azure-load-balancer-configurations': ['kubernetes', 'edge', 'kubernetes, edge', 'missing', 'missing,edge'],
    'port_<port>_health-probe_port': ['80', '443', '10256', 'status', 'tcp-80', '0', '65536'],
  },
  specs: [{ loadBalancerIP: 'web-ip' }, { loadBalancerIP: '2001:db8::9' }, { loadBalancerIP: '100.64.0.9' }],
  nodes: [
    { count: 2 },
    { labels: { 'node-role.kubernetes.io/control-plane': '' } },
    { labels: { 'kubernetes.io/role': 'master' } },
    { labels: { 'kubernetes.io/role': 'agent' } },
    { labels: { 'node.kubernetes.io/exclude-from-external-load-balancers': '' } },
    { labels: { 'node.kubernetes.io/exclude-from-external-load-balancers': 'false' } },
    { labels: { 'kubernetes.azure.com/managed': 'False' } },
    { taints: [{ key: 'ToBeDeletedByClusterAutoscaler', effect: 'NoSchedule' }] },
    { ready: 'False' },
  ],
  edit: changeFamilies,
  sharing(random) {
    const ways = random.pick(SHARED);
    return [random.pick(ways), random.pick(ways)];
  },
  live: ({ annotations }) => ({
    address: annotations['azure-load-balancer-internal'] === 'true' ? '10.0.1.7' : '203.0.113.9',
    finalizers: ['service.kubernetes.io/load-balancer-cleanup'],
  }),
});

export default {
  'azure-ccm': profile(),
  'azure-ccm-basic': profile({ loadBalancerSku: 'basic' }),
  'azure-ccm-shared-probe': profile({
    clusterServiceLoadBalancerHealthProbeMode: 'shared',
    enableIPTagMutationForExistingPublicIP: true,
    excludeMasterFromStandardLB: false,
  }),
  'azure-ccm-several': profile({ multipleStandardLoadBalancerConfigurations: ['kubernetes', 'edge'] }),
  'azure-ccm-gateway': profile({ serviceGatewayEnabled: true }),
};
