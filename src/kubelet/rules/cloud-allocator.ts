import { lastFlag } from '../../grammar/flags.js';
import type { Rule } from '../../model/finding.js';
import { fatalFrom, type Startup } from '../startup.js';

export const cloudAllocator: Rule<Startup> = {
  id: 'kubelet/cloud-allocator',
  summary: 'kube-controller-manager is told to take pod ranges from the cloud, which only a CCM can do now.',
  source: 'kubernetes/kubernetes cmd/kube-controller-manager/app/options/options.go Validate',
  check(startup, report) {
    const flag =
      startup.component === 'kube-controller-manager' ? lastFlag(startup.flags, 'cidr-allocator-type') : undefined;
    if (flag?.value !== 'CloudAllocator') return;
    const { outcome, ...verdict } = fatalFrom(startup, '1.32');
    report({
      ...flag.at,
      ...verdict,
      cause: '',
      message: `--cidr-allocator-type is CloudAllocator, which needs an in-tree provider. ${outcome}`,
      remedy: 'Move --cidr-allocator-type to the cloud controller manager, and set --allocate-node-cidrs=false here.',
    });
  },
};
