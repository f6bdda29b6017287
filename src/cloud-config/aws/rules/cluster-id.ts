import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';

export const clusterId: Rule<GcfgConfig> = {
  id: 'cloud-config/aws-cluster-id',
  summary: 'KubernetesClusterID and the legacy KubernetesClusterTag must not differ.',
  source: 'kubernetes/cloud-provider-aws pkg/providers/v1/tags.go init',
  check(config, report) {
    const id = config.block('Global')?.filled('KubernetesClusterID');
    const tag = config.block('Global')?.filled('KubernetesClusterTag');
    if (!id || !tag || id.value === tag.value) return;
    report({
      ...tag.at,
      severity: 'error',
      effect: 'refused',
      message: `${tag.label} differs from ${id.label}, so ${config.ccm.name} exits at start.`,
      remedy: 'Remove the legacy KubernetesClusterTag, or make the two equal.',
    });
  },
};
