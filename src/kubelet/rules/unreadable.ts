import type { Reading } from '../../carriers/launch.js';
import type { Rule } from '../../model/finding.js';

export const unreadable: Rule<Reading> = {
  id: 'kubelet/unreadable',
  summary: 'Embedded kubelet or kubeadm configuration does not decode or parse, or is past a limit on size.',
  source: 'kubernetes/kubernetes pkg/kubelet/kubeletconfig/util/codec/codec.go DecodeKubeletConfiguration',
  check(reading, report) {
    for (const { at, reason, tooLarge } of reading.unreadable) {
      report({
        ...at,
        severity: 'error',
        cause: reason,
        message: `The configuration here ${reason}, so ${tooLarge ? 'it cannot be checked' : 'no node can be set up from it'}.`,
        remedy: tooLarge ? 'Keep only the settings that are needed.' : 'Correct the text, or its encoding.',
      });
    }
  },
};
