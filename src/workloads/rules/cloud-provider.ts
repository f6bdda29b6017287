import type { Rule } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { atLeast } from '../../model/version.js';
import type { CcmWorkload } from '../workload.js';

export const providerName: Rule<CcmWorkload> = {
  id: 'workload/cloud-provider',
  summary: "A CCM's --cloud-provider must name its own provider. The value external is for the kubelet.",
  source: 'kubernetes/cloud-provider plugins.go InitCloudProvider',
  check({ ccm, version, command }, report) {
    const flag = command.get('cloud-provider');
    if (flag ? flag.value === ccm.provider : ccm.presetsProvider) return;
    const ignored = flag?.value && ccm.ignoresProviderFrom !== undefined && atLeast(version, ccm.ignoresProviderFrom);
    const fault = flag
      ? `--cloud-provider ${quote(flag.value)} is not the name of this provider`
      : '--cloud-provider is missing';
    report({
      ...(flag ?? command).at,
      cause: flag?.value ?? '',
      severity: ignored ? 'warning' : 'error',
      effect: ignored ? 'ignored' : 'refused',
      message: `${fault}, ${ignored ? `and ${ccm.name} ignores it` : `so ${ccm.name} exits at start`}.`,
      remedy: `Set --cloud-provider=${ccm.provider}.${flag?.value === 'external' ? ' Only the kubelet and kube-controller-manager take external.' : ''}`,
    });
  },
};
