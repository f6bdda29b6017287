import type { Rule } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import type { CcmWorkload } from '../workload.js';

const DEFAULT = 'kubernetes';

export const clusterName: Rule<CcmWorkload> = {
  id: 'workload/cluster-name',
  summary:
    'OpenStack and Azure name load balancers after --cluster-name: a change orphans them, and the default can collide.',
  source: 'kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go GetLoadBalancerName',
  check({ ccm, command, previous }, report) {
    if (!ccm.usesClusterName) return;
    const flag = command.get('cluster-name');
    const name = flag?.value ?? DEFAULT;
    const at = { ...(flag ?? command).at, cause: name, severity: 'warning' } as const;
    const before = previous && (previous.get('cluster-name')?.value ?? DEFAULT);
    if (before !== undefined && before !== name) {
      report({
        ...at,
        effect: 'leaked',
        message: `--cluster-name changes from ${quote(before)} to ${quote(name)}, and ${ccm.name} names load balancers after it, so existing ones may be orphaned and built again.`,
        remedy: 'Keep the old name while the cluster has load balancers.',
      });
    } else if (!previous && name === DEFAULT) {
      report({
        ...at,
        message: `--cluster-name is the default, kubernetes, and ${ccm.name} names load balancers after it, so clusters that share a project or resource group take over each other's.`,
        remedy: 'Give each cluster a --cluster-name of its own before it has load balancers.',
      });
    }
  },
};
