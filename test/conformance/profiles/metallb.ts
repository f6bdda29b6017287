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

export default {
  metallb: {
    config: { provider: 'metallb', controllers: [{ id: 'metallb', pools }] },
    bases: [
      {},
      {},
      {},
      { spec: { ...DUAL, ipFamilyPolicy: 'RequireDualStack' } },
      { spec: { ...DUAL, ipFamilyPolicy: 'PreferDualStack' } },
      { spec: { ipFamilyPolicy: 'PreferDualStack' } },
      { class: 'example.com/other' },
    ],
    values: {
      loadBalancerIPs: ADDRESSES,
      'metallb.universe.tf/loadBalancerIPs': ADDRESSES,
      'address-pool': POOLS,
      'metallb.universe.tf/address-pool': POOLS,
    },
    specs: [{ loadBalancerIP: ' 10.0.1.7' }, { loadBalancerIP: '10.0.1.7,fd00::7' }, { loadBalancerIP: 'fd00::7' }],
    live: () => ({ address: '10.0.1.7' }),
  },
};
