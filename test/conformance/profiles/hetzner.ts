import { parseBool } from '../../../src/grammar/go.js';

const SELECTOR_PARTS = [
  'pool',
  'pool',
  'cores',
  'edge',
  '16',
  ' in ',
  ' notin ',
  '=',
  '==',
  '!=',
  '!',
  '(',
  ')',
  ',',
  '<',
  ' ',
];
const providerID = 'hcloud://#';

const profile = (settings, placed) => ({
  controller: 'hcloud-ccm',
  config: { controllers: [{ id: 'hcloud-ccm', location: '', networkZone: '', ...settings }] },
  bases: [
    {},
    { protocol: 'http' },
    { protocol: 'https', 'http-certificates': 'web' },
    { protocol: 'https', 'certificate-type': 'managed', 'http-managed-certificate-domains': 'example.com' },
    { 'disable-public-network': 'true' },
  ].map((annotations) => ({ annotations: { ...placed, ...annotations } })),
  values: { 'node-selector': ['pool=edge', 'pool in (edge,web),!draining', 'pool notin (edge,)', 'cores>8', 'pool!='] },
  nodes: [
    { count: 2, labels: { pool: 'edge', cores: '4' }, providerID },
    { count: 2, labels: { pool: 'batch', cores: '32' }, providerID },
    { labels: { pool: 'edge' }, providerID: 'k3s://#' },
  ],
  live: ({ annotations }) => ({
    address:
      (parseBool(annotations['disable-public-network'] ?? '') ?? settings.disablePublicNetwork)
        ? '10.0.0.77'
        : '203.0.113.9',
  }),
  adjust(short, random) {
    if (!random.chance(0.08)) return short;
    const selector = random.times(1, 6, () => random.pick(SELECTOR_PARTS)).join('');
    return { ...short, annotations: { ...short.annotations, 'node-selector': selector } };
  },
});

export default {
  'hcloud-ccm': profile({ network: true }, { location: 'fsn1' }),
  'hcloud-ccm-no-network': profile({ network: false, location: 'nbg1' }, {}),
  'hcloud-ccm-private': profile(
    {
      network: true,
      networkZone: 'eu-central',
      disablePublicNetwork: true,
      usePrivateIp: true,
      healthCheckDefaults: true,
    },
    {},
  ),
};
