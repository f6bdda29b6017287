import type { Reading } from '../../carriers/launch.js';
import type { Rule } from '../../model/finding.js';

export const toolSetting: Rule<Reading> = {
  id: 'kubelet/tool-setting',
  summary:
    'The tool that sets the kubelet up (kubeadm, systemd, RKE2, Talos and others) refuses or drops a setting itself.',
  source: 'kubernetes/kubernetes cmd/kubeadm/app/util/config/initconfiguration.go BytesToInitConfiguration',
  check({ toolProblems }, report) {
    for (const problem of toolProblems) report(problem);
  },
};
