import type { Rule } from '../../model/finding.js';
import type { CcmWorkload } from '../workload.js';
import { tolerates } from '../scheduling.js';

const TAINT = 'node.cloudprovider.kubernetes.io/uninitialized';

export const uninitializedTaint: Rule<CcmWorkload> = {
  id: 'workload/uninitialized-taint',
  summary: 'A CCM must tolerate the uninitialized taint that only it can remove.',
  source: 'kubernetes/cloud-provider controllers/node/node_controller.go syncNode',
  check({ ccm, pod, bootstraps }, report) {
    // On Azure, cloud-node-manager removes the taint.
    if (!bootstraps || ccm.id === 'azure-ccm' || tolerates(pod, TAINT, 'true')) return;
    report({
      ...pod.locate(['tolerations']),
      cause: '',
      severity: 'warning',
      message: `No toleration matches ${TAINT}=true:NoSchedule, which only ${ccm.name} removes, so on a new cluster it is never scheduled.`,
      remedy: `Add the toleration {key: ${TAINT}, operator: Exists, effect: NoSchedule}.`,
    });
  },
};
