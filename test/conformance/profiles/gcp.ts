const CLASS = 'networking.gke.io/l4-regional';
const INTERNAL = { annotations: { 'load-balancer-type': 'Internal' } };
const RBS = { annotations: { 'cloud.google.com/l4-rbs': 'enabled' } };
const EXCLUDED = 'node.kubernetes.io/exclude-from-external-load-balancers';
const FLAGS = ['mixedProtocol', 'weightedLoadBalancing', 'strongSessionAffinity', 'byoIpv6', 'discretePortForwarding'];

const affinity = (timeoutSeconds) => ({
  sessionAffinity: 'ClientIP',
  sessionAffinityConfig: { clientIP: { timeoutSeconds } },
});

/** Some updates end the load balancer, and the API server then wipes the fields that need one. */
function adjust(short, random) {
  if (!short.address || !random.chance(0.15)) return short;
  const annotations = { ...short.annotations };
  delete annotations['service.beta.kubernetes.io/load-balancer-source-ranges'];
  return { ...short, class: undefined, annotations, spec: { type: 'ClusterIP' } };
}

const common = {
  specs: [
    ...['web-address', '2001:db8::7', '203.0.113.10', '10.0.1.7 ', '010.0.1.7'].map((text) => ({
      loadBalancerIP: text,
    })),
    ...[59, 60, 57600, 57601].map(affinity),
  ],
  nodes: [
    { count: 2, zone: 'us-central1-b' },
    { zone: 'us-central1-c', ready: 'False' },
    { zone: 'us-central1-c', labels: { [EXCLUDED]: '' } },
    { zone: 'us-central1-c', labels: { [EXCLUDED]: 'false' } },
    { zone: 'us-central1-b', labels: { 'node-role.kubernetes.io/master': '' } },
    { zone: 'us-central1-b', labels: { 'operation.gke.io/type': 'drain' } },
    { zone: 'us-central1-b', taints: [{ key: 'ToBeDeletedByClusterAutoscaler', effect: 'NoSchedule' }] },
  ],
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
  values: { 'load-balancer-subnet': ['lb-subnet', 'other-subnet'] },
  bases: [
    ...[{}, INTERNAL, RBS, RBS],
    ...['internal', 'internal', 'external', 'external'].map((name) => ({ class: `${CLASS}-${name}` })),
    { ...RBS, spec: { ipFamilies: ['IPv4', 'IPv6'], ipFamilyPolicy: 'RequireDualStack' } },
    { annotations: { ...RBS.annotations, 'l4-strong-session-affinity': 'enabled' }, spec: affinity(60) },
    { class: 'networking.gke.io/standalone-passthrough-lb-neg', annotations: { 'custom-forwarding-rule': 'web' } },
  ],
};

const flags = (on) => ({
  id: 'ingress-gce',
  standaloneNegs: on,
  ...Object.fromEntries(FLAGS.map((name) => [name, on])),
});
const gke = [{ id: 'gcp-ccm', legacyClasses: true, subsetting: true, rbsByDefault: true }, flags(true)];

export default {
  'gcp-ccm': { ...ccm, config: { controllers: [{ id: 'gcp-ccm', legacyClasses: false }] } },
  'gcp-ccm-gke': { ...ccm, config: { controllers: gke } },
  'ingress-gce': { ...ingressGce, config: { controllers: ['gcp-ccm', flags(false)] } },
  'ingress-gce-gke': { ...ingressGce, config: { controllers: gke } },
};
