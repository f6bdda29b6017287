import { isFilledInLater } from '../../carriers/launch.js';
import type { Rule } from '../../model/finding.js';
import { isRecord } from '../../model/object.js';
import { quote } from '../../model/text.js';
import type { Startup } from '../startup.js';

const HEADER = { apiVersion: 'kubelet.config.k8s.io/v1beta1', kind: 'KubeletConfiguration' };

export const configKind: Rule<Startup> = {
  id: 'kubelet/config-kind',
  summary: 'A KubeletConfiguration lacks its kind, or has an apiVersion other than v1beta1.',
  source: 'kubernetes/kubernetes pkg/kubelet/kubeletconfig/util/codec/codec.go DecodeKubeletConfiguration',
  check({ configs = [] }, report) {
    for (const { field, whole } of configs) {
      if (!whole || !isRecord(field.value)) continue;
      for (const [key, wanted] of Object.entries(HEADER)) {
        const value = field.value[key];
        if (value === wanted || isFilledInLater(value)) continue;
        report({
          ...field.locate([key]),
          severity: 'error',
          effect: 'refused',
          cause: key,
          message: `${key} is ${typeof value === 'string' ? quote(value) : 'missing'}, so the kubelet cannot load its configuration and does not start.`,
          remedy: `Write ${key}: ${wanted}.`,
        });
      }
    }
  },
};
