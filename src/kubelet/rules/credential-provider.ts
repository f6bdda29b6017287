import { lastFlag } from '../../grammar/flags.js';
import type { Rule } from '../../model/finding.js';
import { flagValue, type Startup } from '../startup.js';

const PAIR = ['image-credential-provider-config', 'image-credential-provider-bin-dir'];

export const credentialProvider: Rule<Startup> = {
  id: 'kubelet/credential-provider',
  summary: 'Only one of the two image credential provider flags is set.',
  source: 'kubernetes/kubernetes pkg/kubelet/kuberuntime/kuberuntime_manager.go NewKubeGenericRuntimeManager',
  check(startup, report) {
    const missing = PAIR.find((name) => !flagValue(startup, name));
    const given = PAIR.map((name) => lastFlag(startup.flags, name)).find((flag) => flag?.value);
    if (missing === undefined || !given) return;
    report({
      ...given.at,
      severity: 'warning',
      cause: missing,
      message: `--${given.name} is set without --${missing}. Unless another file supplies that, the kubelet does not start.`,
      remedy: `Set --${missing} too.`,
    });
  },
};
