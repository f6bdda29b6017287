const ID = 'kubernetes.digitalocean.com/load-balancer-id';
const providerID = 'digitalocean://#';
const external = (address) => ({ type: 'ExternalIP', address });

const profile = (settings) => ({
  controller: 'do-ccm',
  config: { controllers: [{ id: 'do-ccm', ...settings }] },
  bases: [
    {},
    { network: 'INTERNAL' },
    { type: 'REGIONAL' },
    { type: 'REGIONAL', 'certificate-name': 'web' },
    { type: 'REGIONAL', 'tls-passthrough': 'true' },
    { type: 'REGIONAL', 'override-health-check': '' },
  ].map((annotations) => ({ annotations })),
  nodes: [
    { count: 2, providerID, addresses: [external('203.0.113.2'), external('2001:db8::2')] },
    { providerID, addresses: [external('203.0.113.3')] },
    { providerID, addresses: [external('2001:db8::5')] },
    { providerID, addresses: [{ type: 'InternalIP', address: '10.0.0.4' }] },
  ],
  // The controller has written the id and the type.
  live: ({ annotations }) => ({
    annotations: {
      ...annotations,
      type: annotations.type || settings.defaultType || 'REGIONAL_NETWORK',
      [ID]: '0b9e6f43-12aa-4d57-8c20-6e5d4c3b2a10',
    },
    address: annotations.network === 'INTERNAL' ? '10.0.0.9' : '203.0.113.9',
  }),
});

export default {
  'do-ccm': profile({}),
  'do-ccm-regional': profile({ defaultType: 'REGIONAL' }),
};
