import type { Rule } from '../../model/finding.js';
import { hasPlaceholder } from '../../model/placeholder.js';
import type { Node } from '../node.js';
import { describeBadId, unmetFormat } from '../provider-id.js';

const LBC = ' One such Node also fails every instance target group of the AWS Load Balancer Controller.';

export const providerId: Rule<Node> = {
  id: 'node/provider-id',
  summary: "A Node's provider id is not in a form that its cloud's controllers read.",
  source: 'kubernetes/cloud-provider controllers/node/node_controller.go getInstanceMetadata',
  check({ providerID, cloud, unmanaged }, report) {
    const format = unmanaged || hasPlaceholder(providerID) ? undefined : unmetFormat(providerID, cloud.provider);
    if (!format) return;
    // The Load Balancer Controller looks only at the last segment.
    const failsLbc = format.provider === 'aws' && !providerID.slice(providerID.lastIndexOf('/') + 1).startsWith('i-');
    report({
      severity: 'warning',
      path: ['spec', 'providerID'],
      cause: providerID,
      message: describeBadId('spec.providerID', providerID, format) + (failsLbc ? LBC : ''),
      remedy:
        "The field cannot be changed. Correct or unset the kubelet's providerID, delete the Node and let it register again.",
    });
  },
};
