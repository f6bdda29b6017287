import type { Rule } from '../../model/finding.js';
import { hasCcm, UNINITIALIZED } from '../cloud.js';
import type { Node } from '../node.js';
import { unmetFormat } from '../provider-id.js';

const CLOUD_LABELS = [
  'node.kubernetes.io/instance-type',
  'topology.kubernetes.io/region',
  'topology.kubernetes.io/zone',
  'beta.kubernetes.io/instance-type',
  'failure-domain.beta.kubernetes.io/zone',
];

export const neverInitialised: Rule<Node> = {
  id: 'node/never-initialised',
  summary: 'A Node registered without the uninitialized taint, so the CCM never initialises it.',
  source: 'kubernetes/cloud-provider controllers/node/node_controller.go syncNode',
  check({ cloud, providerID, labels, taint, unmanaged }, report) {
    if (taint >= 0 || unmanaged || !hasCcm(cloud) || unmetFormat(providerID, cloud.provider)) return;
    if (providerID !== '' && CLOUD_LABELS.some((label) => label in labels)) return;
    const sign =
      providerID === '' ? 'no spec.providerID' : 'a spec.providerID but no zone, region or instance-type label,';
    report({
      severity: 'warning',
      path: providerID === '' ? ['spec', 'providerID'] : ['metadata', 'labels'],
      cause: '',
      message: `The Node has ${sign} and no uninitialized taint. Its kubelet seems to have registered without --cloud-provider=external, and the CCM never initialises an untainted Node.`,
      remedy: `Pass --cloud-provider=external. A restart adds no taint, so also register the Node anew, or taint it with ${UNINITIALIZED}=true:NoSchedule.`,
    });
  },
};
