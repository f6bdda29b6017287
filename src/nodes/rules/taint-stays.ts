import type { Rule } from '../../model/finding.js';
import { asString } from '../../model/object.js';
import { quote } from '../../model/text.js';
import { UNINITIALIZED } from '../cloud.js';
import type { Node } from '../node.js';

/** A running CCM takes seconds. The rest allows for a new cluster, whose CCM has yet to be installed. */
const PATIENCE_MINUTES = 10;

export const taintStays: Rule<Node> = {
  id: 'node/taint-stays',
  summary: `A Node still has the uninitialized taint ${PATIENCE_MINUTES} minutes after it registered, or no CCM is there to remove it.`,
  source: 'kubernetes/cloud-provider controllers/node/node_controller.go syncNode',
  check({ cloud, taint, age, annotations }, report) {
    const orphaned = cloud.ccm === 'absent';
    if (taint < 0 || !(orphaned || age > PATIENCE_MINUTES)) return;
    const nodeIp = asString(annotations['alpha.kubernetes.io/provided-node-ip']);
    const address = nodeIp === undefined ? '' : `, and that the cloud reports the kubelet's --node-ip ${quote(nodeIp)}`;
    const why = orphaned
      ? 'and no CCM is installed to remove it'
      : `over ${PATIENCE_MINUTES} minutes after it registered`;
    report({
      severity: 'warning',
      path: ['spec', 'taints', taint],
      cause: '',
      message: `The Node has the taint ${UNINITIALIZED} ${why}, so ordinary pods are not scheduled on it.`,
      remedy: orphaned
        ? 'Install the cloud controller manager, or run the kubelet without --cloud-provider=external.'
        : `Check that the CCM runs and can find the instance by its providerID or name${address}.`,
    });
  },
};
