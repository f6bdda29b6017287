const INTERNAL = { 'azure-load-balancer-internal': 'true' };
const PRIVATE_LINK = { ...INTERNAL, 'azure-pls-create': 'true' };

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
    { class: 'example.com/other' },
  ],
  values: {
    'azure-load-balancer-health-probe-interval': ['4', '5', '10', '30', '59', '60'],
    'azure-load-balancer-health-probe-num-of-probe': ['1', '2', '4', '12', '23', '24'],
    'port_<port>_health-probe_port': ['80', '443', '10256', 'status', 'tcp-80', '0', '65536'],
  },
  specs: [{ loadBalancerIP: 'web-ip' }, { loadBalancerIP: '2001:db8::9' }, { loadBalancerIP: '100.64.0.9' }],
  nodes: [
    { count: 2 },
    { labels: { 'node-role.kubernetes.io/control-plane': '' } },
    { labels: { 'kubernetes.io/role': 'master' } },
    { labels: { 'kubernetes.io/role': 'agent' } },
  ],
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
  }),
  'azure-ccm-gateway': profile({ serviceGatewayEnabled: true }),
};
