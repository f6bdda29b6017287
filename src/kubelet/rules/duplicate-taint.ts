import { isFilledInLater } from '../../carriers/launch.js';
import type { Rule } from '../../model/finding.js';
import { hasCcm, UNINITIALIZED } from '../../nodes/cloud.js';
import { flagValue, registeredTaints, type Startup } from '../startup.js';

export const duplicateTaint: Rule<Startup> = {
  id: 'kubelet/duplicate-taint',
  summary: 'The uninitialized taint is listed although --cloud-provider=external adds it, so the Node never registers.',
  source: 'kubernetes/kubernetes pkg/kubelet/kubelet_node_status.go initialNode',
  check(startup, report) {
    const { setting, taints } = registeredTaints(startup);
    const taint = taints.find(({ key, effect }) => key === UNINITIALIZED && effect === 'NoSchedule');
    // Cluster API's templates for Azure list it on purpose for Windows nodes.
    if (!taint || startup.windows) return;
    const provider = flagValue(startup, 'cloud-provider');
    const external = provider === 'external';
    const unseen = provider === undefined ? !startup.home : isFilledInLater(provider);
    if (!external && !(unseen && hasCcm(startup.cloud))) return;
    report({
      ...taint.at,
      severity: external ? 'error' : 'warning',
      cause: '',
      message: `${setting} has ${UNINITIALIZED}. ${external ? 'With' : 'If it runs with'} --cloud-provider=external, the kubelet adds that taint again, the API server rejects the duplicate, and the Node never registers.`,
      remedy: 'Remove the taint from the list, and let --cloud-provider=external add it.',
    });
  },
};
