import type { Rule } from '../../../model/finding.js';
import type { Block, GcfgConfig } from '../../gcfg/config.js';

interface Dependency {
  readonly keys: readonly string[];
  readonly needs: string;
  met(global: Block): boolean;
}

const DEPENDENCIES: readonly Dependency[] = [
  {
    keys: ['VPC', 'SubnetID'],
    needs: 'VPC, KubernetesClusterID, and either SubnetID or RoleARN',
    met: (global) =>
      global.has('VPC') &&
      (global.has('SubnetID') || global.has('RoleARN')) &&
      (global.has('KubernetesClusterID') || global.has('KubernetesClusterTag')),
  },
  { keys: ['SourceARN'], needs: 'RoleARN', met: (global) => global.has('RoleARN') },
  {
    keys: ['ClusterServiceSharedLoadBalancerHealthProbePort', 'ClusterServiceSharedLoadBalancerHealthProbePath'],
    needs: 'ClusterServiceLoadBalancerHealthProbeMode = Shared',
    met: (global) => global.get('ClusterServiceLoadBalancerHealthProbeMode')?.value === 'Shared',
  },
];

export const unusedKey: Rule<GcfgConfig> = {
  id: 'cloud-config/aws-unused-key',
  summary: 'VPC, SubnetID, SourceARN and the shared probe keys work only together with other keys.',
  source: 'kubernetes/cloud-provider-aws pkg/providers/v1/aws.go newAWSCloud2',
  check(config, report) {
    const global = config.block('Global');
    if (!global) return;
    for (const dependency of DEPENDENCIES) {
      const unused = dependency.keys.flatMap((key) => global.filled(key) ?? []);
      if (unused.length === 0 || dependency.met(global)) continue;
      for (const { key, at } of unused) {
        report({
          ...at,
          severity: 'warning',
          effect: 'ignored',
          message: `${key} is ignored: ${config.ccm.name} uses it only when the file sets ${dependency.needs}.`,
          remedy: `Set what is missing, or remove ${key}.`,
        });
      }
    }
  },
};
