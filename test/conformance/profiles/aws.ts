const LBC_CLASS = 'service.k8s.aws/nlb';
const CERT = 'arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555';
const SUBNETS = 'subnet-0aaaaaaaaaaaaaaaa,subnet-0bbbbbbbbbbbbbbbb';
const CCM_NAME = 'a0123456789abcdef0123456789abcde';

const named = [
  { name: 'http', port: 80, protocol: 'TCP', targetPort: 'web' },
  { name: 'https', port: 443, protocol: 'TCP', targetPort: 8443 },
];

/** Annotations that only matter together. */
const TOGETHER = [
  { 'ssl-cert': CERT },
  { 'ssl-cert': CERT, 'ssl-ports': '443' },
  { subnets: SUBNETS },
  { 'healthcheck-protocol': 'HTTP' },
  { 'access-log-enabled': 'true', 'access-log-s3-bucket-name': 'example-logs' },
];

const CLUSTER = {
  values: { 'target-node-labels': ['role=edge', 'role', 'role=edge,tier=a', 'role=edge,role=batch', 'role=none'] },
  nodes: [
    { count: 2, zone: 'us-west-2a', labels: { role: 'edge', tier: 'a' } },
    { zone: 'us-west-2b', labels: { role: 'batch' } },
    { zone: 'us-west-2b' },
  ],
};

const adjusting = (together) => (short, random) => ({
  ...short,
  ports: short.address === undefined && random.chance(0.1) ? named : short.ports,
  annotations: { ...(random.chance(0.4) && random.pick(together)), ...short.annotations },
});

function ccmStatus({ annotations: { type, internal } }) {
  const scheme = internal && internal !== 'false' ? 'internal-' : '';
  return {
    finalizers: ['service.kubernetes.io/load-balancer-cleanup'],
    address:
      type === 'nlb'
        ? `${CCM_NAME}-0123456789abcdef.elb.us-west-2.amazonaws.com`
        : `${scheme}${CCM_NAME}-1234567890.us-west-2.elb.amazonaws.com`,
  };
}

/** Version 1.37.0 stands for the main branch of cloud-provider-aws, which is ahead of release 1.36.1. */
const ccm = (settings) => ({
  controller: 'aws-ccm',
  config: { provider: 'aws', controllers: [{ id: 'aws-ccm', version: '1.37.0', ...settings }] },
  bases: [
    {},
    { ports: [80, 443] },
    { annotations: { type: 'nlb' } },
    { annotations: { type: 'nlb' }, ports: [80, 443] },
  ],
  ...CLUSTER,
  live: ccmStatus,
  adjust: adjusting([...TOGETHER, { scheme: 'internal' }, { 'connection-draining-enabled': 'true' }]),
});

const lbc = (settings) => ({
  controller: 'aws-lbc',
  config: { provider: 'aws', controllers: ['aws-ccm', { id: 'aws-lbc', ...settings }] },
  bases: [
    { class: LBC_CLASS },
    { class: LBC_CLASS, annotations: { scheme: 'internet-facing', 'nlb-target-type': 'ip' } },
    { class: LBC_CLASS, annotations: { 'ip-address-type': 'dualstack' } },
    { annotations: { type: 'external', 'nlb-target-type': 'instance', scheme: 'internet-facing' } },
    { annotations: { type: 'external', 'nlb-target-type': 'ip' } },
    { annotations: { type: 'nlb-ip' } },
    { class: LBC_CLASS, ports: ['443/UDP', 443] },
  ],
  ...CLUSTER,
  params: { protocol: ['TCP', 'TCP', 'TLS', 'UDP', 'TCP_UDP', 'tcp'] },
  live: () => ({
    finalizers: ['service.k8s.aws/resources'],
    address: 'k8s-shop-web-0123456789-0123456789abcdef.elb.us-west-2.amazonaws.com',
  }),
  adjust(short, random) {
    const more = [
      { 'disable-nlb-sg': 'true' },
      { 'enable-tcp-udp-listener': 'true' },
      { 'security-groups': 'sg-0aaaaaaaaaaaaaaaa' },
      { 'ip-address-type': 'dualstack', 'enable-prefix-for-ipv6-source-nat': 'on' },
    ];
    const adjusted = adjusting([...TOGETHER, ...more])(short, random);
    const retyped = !short.class && short.address === undefined && random.chance(0.05);
    return retyped ? { ...adjusted, spec: { type: random.pick(['NodePort', 'ClusterIP']) } } : adjusted;
  },
});

export default {
  'aws-ccm': ccm({}),
  'aws-ccm-release': ccm({ version: undefined }),
  'aws-ccm-managed': ccm({ managedNlbSecurityGroup: true }),
  'aws-lbc': lbc({}),
  'aws-lbc-flags': lbc({
    defaultScheme: 'internet-facing',
    defaultTargetType: 'ip',
    tcpUdpListener: true,
    nlbSecurityGroup: false,
  }),
};
