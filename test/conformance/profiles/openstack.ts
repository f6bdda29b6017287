const INTERNAL = 'service.beta.kubernetes.io/openstack-internal-load-balancer';
const providerID = 'openstack:///#';
const addresses = [
  { type: 'InternalIP', address: '10.0.0.2' },
  { type: 'InternalIP', address: 'fd00::2' },
];

const profile = (settings) => ({
  controller: 'openstack-ccm',
  config: { controllers: [{ id: 'openstack-ccm', classes: ['office'], createMonitor: false, ...settings }] },
  bases: [{}, {}, { [INTERNAL]: 'true' }, { 'enable-health-monitor': 'true' }, { 'proxy-protocol': 'true' }].map(
    (annotations) => ({ annotations }),
  ),
  values: {
    'floating-subnet': [
      'public-*',
      '!~legacy-[0-9]+',
      '~(?i)PUBLIC-\\d',
      '~public-(1|2)',
      '~*',
      '{public,dmz}-1',
      'public-[1]',
      '~(?!a).*',
    ],
    'node-selector': [
      'pool=edge',
      'pool=edge,ingress',
      'pool=edge,pool=batch',
      'ingress=',
      'pool!=edge',
      'pool in (edge)',
    ],
  },
  specs: [{ loadBalancerIP: '2001:db8::9' }, { loadBalancerIP: 'web-ip' }],
  nodes: [
    { count: 2, labels: { pool: 'edge', ingress: 'on' }, providerID, addresses },
    { count: 2, labels: { pool: 'batch' }, providerID, addresses },
  ],
  // The controller has written the id.
  live: ({ annotations }) => ({
    annotations: { ...annotations, 'load-balancer-id': '0b9e6f43-12aa-4d57-8c20-6e5d4c3b2a10' },
    address: settings.internalLb || annotations[INTERNAL] === 'true' ? '10.0.0.9' : '203.0.113.9',
  }),
});

export default {
  'openstack-ccm': profile({}),
  'openstack-ccm-ovn': profile({ lbProvider: 'ovn' }),
  'openstack-ccm-internal': profile({ internalLb: true, createMonitor: true, nodeSelector: 'pool=batch' }),
};
