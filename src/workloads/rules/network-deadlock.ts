import { child } from '../../carriers/field.js';
import type { Rule } from '../../model/finding.js';
import type { CcmWorkload } from '../workload.js';
import { tolerates } from '../scheduling.js';

const TAINT = 'node.kubernetes.io/not-ready';

export const networkDeadlock: Rule<CcmWorkload> = {
  id: 'workload/network-deadlock',
  summary: 'A CCM with neither hostNetwork nor a not-ready toleration waits for a CNI that may be waiting for it.',
  source: 'kubernetes/kubernetes plugin/pkg/admission/nodetaint/admission.go Admit',
  // The AWS, Hetzner and DigitalOcean manifests ship so, and most CNIs cope.
  optIn: true,
  check({ ccm, pod, bootstraps }, report) {
    if (!bootstraps || child(pod, 'hostNetwork').value || tolerates(pod, TAINT, '')) return;
    report({
      ...pod.locate(),
      cause: '',
      severity: 'warning',
      message: `With neither hostNetwork nor a toleration for ${TAINT}, ${ccm.name} waits for the CNI. A CNI that needs node addresses waits for it in turn.`,
      remedy: `Set hostNetwork: true, and add the toleration {key: ${TAINT}, operator: Exists, effect: NoSchedule}.`,
    });
  },
};
