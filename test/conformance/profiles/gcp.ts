import { SOURCE_RANGES_KEY } from '../../../src/service/source-ranges.js';

const CLASS = 'networking.gke.io/l4-regional';
const INTERNAL = { annotations: { 'load-balancer-type': 'Internal' } };
const RBS = { annotations: { 'cloud.google.com/l4-rbs': 'enabled' } };
const EXCLUDED = 'node.kubernetes.io/exclude-from-external-load-balancers';
const FLAGS = ['mixedProtocol', 'weightedLoadBalancing', 'strongSessionAffinity', 'byoIpv6', 'discretePortForwarding'];
const ODD_RANGES = ['', ' ', ' 10.0.0.0/8 ', '010.0.0.0/8', '::/0', '0.0.0.0/0', '10.0.0.0/8,::/0', '10.0.0.0/0'];

const affinity = (timeoutSeconds) => ({
  sessionAffinity: 'ClientIP',
  sessionAffinityConfig: { clientIP: { timeoutSeconds } },
});

/** The API server wipes the fields that need a load balancer. */
function ended(short) {
  const annotations = { ...short.annotations };
  delete annotations[SOURCE_RANGES_KEY];
  return { ...short, class: undefined, annotations, spec: { type: 'ClusterIP' } };
}

/** Odd source ranges that the API server accepts, and updates that change the ports or end the load balancer. */
function adjust(short, random) {
  if (random.chance(0.03))
    return { ...short, annotations: { ...short.annotations, [SOURCE_RANGES_KEY]: random.pick(ODD_RANGES) } };
  if (!short.address) return short;
  if (random.chance(0.15)) return { ...short, ports: random.pick([[80], [80, 443], [443, 80], ['53/UDP', 53]]) };
  return random.chance(0.15) ? ended(short) : short;
}

const common = {
  specs: [
    ...['web-address', '2001:db8::7', '203.0.113.10', '10.0.1.7 ', '010.0.1.7'].map((text) => ({
      loadBalancerIP: text,
    })),
    ...[59, 60, 57600, 57601].map(affinity),
    { loadBalancerSourceRanges: [' 10.0.0.0/8 ', '2001:db8::/32 '] },
    { ipFamilies: ['IPv6', 'IPv4'], ipFamilyPolicy: 'PreferDualStack' },
  ],
  nodes: [
    { count: 2, zone: 'us-central1-b' },
    { zone: 'us-central1-c', ready: 'False' },
    { zone: 'us-central1-c', labels: { [EXCLUDED]: '' } },
    { zone: 'us-central1-c', labels: { [EXCLUDED]: 'false' } },
    { zone: 'us-central1-b', labels: { 'node-role.kubernetes.io/master': '' } },
    { zone: 'us-central1-b', labels: { 'operation.gke.io/type': 'drain' } },
    { zone: 'us-central1-b', taints: [{ key: 'ToBeDeletedByClusterAutoscaler', effect: 'NoSchedule' }] },
  ].map((group) => ({ ...group, providerID: `gce://test-project/${group.zone}/node-#` })),
  live: () => ({ address: '203.0.113.1', finalizers: ['service.kubernetes.io/load-balancer-cleanup'] }),
  adjust,
};

const ccm = {
  ...common,
  controller: 'gcp-ccm',
  skip: ['target-pool'],
  values: { 'internal-load-balancer-subnet': ['lb-subnet', 'other-subnet'] },
  bases: [
    ...[{}, {}, {}, INTERNAL, INTERNAL, INTERNAL],
    { annotations: { ...INTERNAL.annotations, 'alpha.cloud.google.com/load-balancer-backend-share': 'true' } },
    { annotations: { 'cloud.google.com/network-tier': 'Standard' } },
    { ...INTERNAL, ports: [80, 81, 82, 83, 84, 85] },
    ...['internal', 'internal-legacy', 'external-legacy'].map((name) => ({ class: `${CLASS}-${name}` })),
  ],
};

const written = ['tcp', 'udp', 'l3'].map((protocol) => `${protocol}-forwarding-rule`);
const ingressGce = {
  ...common,
  controller: 'ingress-gce',
  skip: [...written, 'firewall-rule', 'firewall-rule-deny', 'firewall-rule-for-hc'].flatMap((name) => [
    `service.kubernetes.io/${name}`,
    `service.kubernetes.io/${name}-ipv6`,
  ]),
  values: {
    'load-balancer-subnet': ['lb-subnet', 'other-subnet'],
    'load-balancer-ip-addresses': ['web', 'other', 'web-v6', 'web,web-v6', 'web-v6,other,web', '203.0.113.9'],
    'cloud.google.com/neg': [
      '{"ingress":true}',
      '{"ingress":"true"}',
      '{"exposed_ports":{"80":{"name":"web"}}}',
      '{"exposed_ports":{"443":{},"80":null}}',
      '{"exposed_ports":{"http":{}}}',
      '{"ingress":true,"exposed_ports":{"80":{"name":"web"}}}',
      'null',
    ],
    'cloud.google.com/backend-config': ['{"default":"web"}', '{"ports":{"80":"web"}}', '{"ports":{}}', 'web'],
  },
  bases: [
    ...[{}, INTERNAL, RBS, RBS],
    ...['internal', 'internal', 'external', 'external'].map((name) => ({ class: `${CLASS}-${name}` })),
    { ...RBS, spec: { ipFamilies: ['IPv4', 'IPv6'], ipFamilyPolicy: 'RequireDualStack' } },
    { annotations: { ...RBS.annotations, 'ip-collection-v6': 'own-v6' }, spec: { ipFamilies: ['IPv6'] } },
    { annotations: { ...RBS.annotations, 'l4-strong-session-affinity': 'enabled' }, spec: affinity(60) },
    { class: 'networking.gke.io/standalone-passthrough-lb-neg', annotations: { 'custom-forwarding-rule': 'web' } },
  ],
};

const flags = (on) => ({
  id: 'ingress-gce',
  standaloneNegs: on,
  l3ForwardingRules: false,
  ...Object.fromEntries(FLAGS.map((name) => [name, on])),
});
const gke = [{ id: 'gcp-ccm', legacyClasses: true, subsetting: true, rbsByDefault: true }, flags(true)];

export default {
  'gcp-ccm': { ...ccm, config: { controllers: [{ id: 'gcp-ccm', legacyClasses: false }] } },
  'gcp-ccm-gke': { ...ccm, config: { controllers: gke } },
  'ingress-gce': { ...ingressGce, config: { controllers: ['gcp-ccm', flags(false)] } },
  'ingress-gce-gke': { ...ingressGce, config: { controllers: gke } },
  'ingress-gce-l3': { ...ingressGce, config: { controllers: [gke[0], { ...gke[1], l3ForwardingRules: true }] } },
};
