import { changeFamilies } from '../generator.js';

const ADDRESSES = [
  '10.0.1.7',
  '10.0.1.255',
  '203.0.113.9',
  '203.0.113.10',
  '192.0.2.1',
  '::ffff:10.0.1.8',
  '2001:db8::7',
  '203.0.113.9,2001:db8::7',
  'fd00::7,10.0.1.7',
  '10.0.1.7,2001:db8::7',
  '10.0.1.7,10.0.1.8',
];
const POOLS = ['private', 'public', 'legacy', 'missing'];
const DUAL = { ipFamilies: ['IPv4', 'IPv6'] };

const pools = [
  { name: 'private', addresses: ['10.0.1.0/24', 'fd00::/120'], avoidBuggyIPs: true },
  { name: 'public', addresses: ['203.0.113.1-203.0.113.99', '2001:db8::/120'], autoAssign: false },
  { name: 'legacy', addresses: ['172.16.0.0/28'], autoAssign: false },
];

const otherPools = [
  { name: 'private', addresses: ['10.0.1.0/24'], namespaces: ['shop'] },
  { name: 'public', addresses: ['203.0.113.1-203.0.113.99', '2001:db8::/120'] },
  { name: 'legacy', addresses: ['172.16.0.0/28', 'fd00::/120'], namespaces: ['other'] },
];

const profile = (settings) => ({
  controller: 'metallb',
  config: { provider: 'metallb', controllers: [{ id: 'metallb', ...settings }] },
  bases: [
    ...[
      {},
      {},
      {},
      { ...DUAL, ipFamilyPolicy: 'RequireDualStack' },
      { ...DUAL, ipFamilyPolicy: 'PreferDualStack' },
      { ipFamilyPolicy: 'PreferDualStack' },
    ].map((spec) => ({ class: settings.loadBalancerClass, spec })),
    { class: settings.loadBalancerClass ? undefined : 'example.com/other' },
  ],
  values: {
    loadBalancerIPs: ADDRESSES,
    'metallb.universe.tf/loadBalancerIPs': ADDRESSES,
    'address-pool': POOLS,
    'metallb.universe.tf/address-pool': POOLS,
  },
  specs: [{ loadBalancerIP: ' 10.0.1.7' }, { loadBalancerIP: '10.0.1.7,fd00::7' }, { loadBalancerIP: 'fd00::7' }],
  nodes: [
    { count: 2 },
    { labels: { 'node.kubernetes.io/exclude-from-external-load-balancers': 'false' } },
    { ready: 'False' },
  ],
  edit: changeFamilies,
  sharing: (random) =>
    random.times(2, 2, () => ({
      class: settings.loadBalancerClass,
      annotations: { loadBalancerIPs: '10.0.1.7', 'allow-shared-ip': random.pick(['dns', 'dns', 'dns', 'web', '']) },
      spec: {
        selector: random.pick([undefined, { app: 'dns' }, { app: 'web' }]),
        externalTrafficPolicy: random.pick(['Cluster', 'Cluster', 'Local']),
      },
    })),
  live: () => ({ address: '10.0.1.7' }),
});

export default {
  metallb: profile({ pools }),
  'metallb-class': profile({ loadBalancerClass: 'example.com/metallb', pools: otherPools }),
};
