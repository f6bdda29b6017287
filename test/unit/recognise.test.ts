import t from 'tap';
import { controllerSchema } from '../../src/config/schema.js';
import { recogniseControllers } from '../../src/workloads/recognise.js';

const recognise = (image, ...args) =>
  recogniseControllers({ kind: 'Deployment', spec: { template: { spec: { containers: [{ image, args }] } } } });

t.test('each controller is known by the end of its image path', async (t) => {
  const images = {
    'mirror:5000/provider-aws/cloud-controller-manager:v1.34.1': { id: 'aws-ccm', version: '1.34.1' },
    'mirror/provider-aws-cloud-controller-manager:latest': { id: 'aws-ccm' },
    'mirror/cloud-provider-gcp/cloud-controller-manager:v35.0.0': {
      id: 'gcp-ccm',
      version: '35.0.0',
      rbsByDefault: false,
      legacyClasses: false,
    },
    'mirror/azure-cloud-controller-manager:v1.33.2-1': { id: 'azure-ccm', version: '1.33.2' },
    'mirror/openstack-cloud-controller-manager@sha256:00': { id: 'openstack-ccm' },
    'digitalocean-cloud-controller-manager:v0.1.68': { id: 'do-ccm', version: '0.1.68' },
    'hcloud-cloud-controller-manager:v1.26.0': { id: 'hcloud-ccm', version: '1.26.0' },
    'eks/aws-load-balancer-controller:v2.13.4': { id: 'aws-lbc', version: '2.13.4' },
    'quay.io/metallb/controller:v0.15.2': { id: 'metallb', version: '0.15.2' },
  };
  for (const [image, entry] of Object.entries(images))
    t.strictSame(recognise(image), [{ entry, servesServices: true }], image);
  for (const image of ['quay.io/metallb/speaker', 'ingress-nginx/controller', 'cloud-controller-manager'])
    t.strictSame(recognise(image), [], image);
  t.strictSame(recogniseControllers({ kind: 'Deployment', spec: null }), []);
});

t.test('flags become settings that the config file has too', async (t) => {
  const found = [
    ...recognise(
      'aws-load-balancer-controller',
      '--load-balancer-class',
      'a/b',
      '--default-load-balancer-scheme=internet-facing',
      '--default-target-type=$(UNSET)',
      '--feature-gates=A=true,NLBSecurityGroup=false',
      '--external-managed-tags=a,b',
    ),
    ...recognise('metallb/controller', '-lb-class=edge'),
    ...recognise('gcp-cloud-controller-manager', '--controllers=*,gke-service', '--enable-rbs-default-l4-netlb'),
    ...recognise('example.com/any', '/glbc', '--run-l4-controller', '--enable-l4lb-strong-sa'),
  ].map(({ entry }) => entry);
  t.strictSame(found[0], {
    id: 'aws-lbc',
    loadBalancerClass: 'a/b',
    defaultScheme: 'internet-facing',
    externalManagedTags: ['a', 'b'],
    nlbSecurityGroup: false,
  });
  t.strictSame(found[1], { id: 'metallb', loadBalancerClass: 'edge' });
  t.strictSame(found[2], { id: 'gcp-ccm', rbsByDefault: true, legacyClasses: true });
  t.has(found[3], { id: 'ingress-gce', strongSessionAffinity: true, mixedProtocol: false });
  for (const entry of found) t.equal(controllerSchema.safeParse(entry).error, undefined, entry.id);
});

t.test('a controller with its service controller off serves no Services', async (t) => {
  const serves = (...words) => recognise(...words)[0].servesServices;
  t.equal(serves('aws-cloud-controller-manager', '--controllers=*,-service'), false);
  t.equal(serves('aws-cloud-controller-manager', '--controllers=cloud-node'), false);
  t.equal(serves('aws-cloud-controller-manager', '--controllers=service-lb-controller'), true);
  t.equal(serves('gcp-cloud-controller-manager', '--controllers=*,-service,gke-service'), true);
  t.equal(serves('aws-load-balancer-controller', '--feature-gates=EnableServiceController=false'), false);
  t.equal(serves('example.com/any', '/glbc'), false);
  t.equal(serves('example.com/any', 'sh', '-c', 'exec /glbc $FLAGS'), true);
});

t.test("Hetzner's settings come from literal variables only", async (t) => {
  const env = [
    { name: 'HCLOUD_LOAD_BALANCERS_LOCATION', value: 'fsn1' },
    { name: 'HCLOUD_LOAD_BALANCERS_DISABLE_PUBLIC_NETWORK', value: 'true' },
    { name: 'HCLOUD_LOAD_BALANCERS_TYPE', valueFrom: { secretKeyRef: { name: 'hcloud', key: 'type' } } },
  ];
  const containers = [{ image: 'hcloud-cloud-controller-manager', env }];
  const [{ entry }] = recogniseControllers({ kind: 'Pod', spec: { containers } });
  t.strictSame(entry, { id: 'hcloud-ccm', location: 'fsn1', disablePublicNetwork: true });
  t.ok(controllerSchema.safeParse(entry).success);
});
