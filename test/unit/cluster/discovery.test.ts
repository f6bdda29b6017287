import t from 'tap';
import { controllersIn, inferControllers } from '../../../src/cluster/discovery/infer.js';
import { builtinCatalogs } from '../../../src/config/catalogs.js';
import { createEngine } from '../../../src/engine/engine.js';
import { NodeIndex } from '../../../src/model/nodes.js';
import { nodes, service, workload } from '../../support/objects.js';

const LBC = 'public.ecr.aws/eks/aws-load-balancer-controller';
const AWS_CCM = 'registry.k8s.io/provider-aws/cloud-controller-manager:v1.33.2';
const METALLB = 'quay.io/metallb/controller:v0.15.2';

function infer({ providerIds = [], workloads = [], ...signals }) {
  const index = new NodeIndex();
  for (const node of nodes(providerIds.map((providerID) => ({ providerID })))) index.set(node);
  const found = workloads.flatMap((it) => controllersIn(it) ?? []);
  return inferControllers({
    kubernetesVersion: '1.34.3',
    groups: [],
    leases: [],
    ...signals,
    workloads: found,
    nodes: index,
  });
}

const CASES = {
  'an empty cluster': [{}, []],
  'a CCM Lease alone names no cloud': [{ leases: ['cloud-controller-manager'], providerIds: ['kind://docker/a'] }, []],
  'EKS hides its CCM': [{ providerIds: ['aws:///a/i-1'] }, [{ id: 'aws-ccm', version: '1.34' }]],
  'Auto Mode with no Node yet': [{ groups: ['eks.amazonaws.com'] }, [{ id: 'eks-auto' }]],
  'GKE hides both controllers': [
    { providerIds: ['gce://p/z/n'], leases: ['ingress-gce-lock'] },
    [{ id: 'gcp-ccm', version: '34.0' }, { id: 'ingress-gce' }],
  ],
  "Hetzner's versions are its own": [{ providerIds: ['hcloud://1'] }, [{ id: 'hcloud-ccm' }]],
  'most Nodes decide the cloud': [
    { providerIds: ['aws:///a/i-1', 'azure:///s/1', 'azure:///s/2'] },
    [{ id: 'azure-ccm', version: '1.34' }],
  ],
  'a visible CCM gives its own version': [
    { providerIds: ['aws:///a/i-1'], workloads: [workload(AWS_CCM)] },
    [{ id: 'aws-ccm', version: '1.33.2' }],
  ],
  'a CCM without its service controller is not brought back by the Nodes': [
    { providerIds: ['aws:///a/i-1'], workloads: [workload(AWS_CCM, ['--controllers=*,-service'])] },
    [],
  ],
  'the LBC by its mutator alone': [{ serviceMutator: true }, [{ id: 'aws-lbc', serviceMutator: true }]],
  'the LBC with its mutator off': [
    { serviceMutator: false, workloads: [workload(`${LBC}:v2.13.4`, ['--load-balancer-class=example.com/nlb'])] },
    [{ id: 'aws-lbc', version: '2.13.4', loadBalancerClass: 'example.com/nlb', serviceMutator: false }],
  ],
  'two LBCs that differ': [{ workloads: [workload(`${LBC}:v2.13.4`), workload(`${LBC}:v3.0.0`)] }, [{ id: 'aws-lbc' }]],
  'an LBC scaled to zero': [{ workloads: [workload(`${LBC}:v2.13.4`, [], 0)] }, []],
  'MetalLB on cloud machines': [
    { providerIds: ['openstack:///1'], workloads: [workload(METALLB)] },
    [{ id: 'metallb', version: '0.15.2' }],
  ],
  'MetalLB beside a CCM': [
    { providerIds: ['openstack:///1'], workloads: [workload(METALLB)], leases: ['cloud-controller-manager'] },
    [
      { id: 'metallb', version: '0.15.2' },
      { id: 'openstack-ccm', version: '1.34' },
    ],
  ],
};

for (const [name, [signals, expected]] of Object.entries(CASES)) t.strictSame(infer(signals), expected, name);

t.test('a discovered controller keeps the doubt about settings that cannot be seen', async (t) => {
  const object = service({ annotations: { 'networking.gke.io/load-balancer-type': 'Internal' } });
  const discovered = infer({ providerIds: ['gce://p/z/n'], leases: ['ingress-gce-lock'] });
  const { outcomes } = createEngine({}, builtinCatalogs()).evaluate({ object, facts: { discovered } });
  t.strictSame(new Set(outcomes.map(({ fate }) => fate.lb.controller.id)), new Set(['gcp-ccm', 'ingress-gce']));
});
