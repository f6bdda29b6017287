import { isFilledInLater } from '../../carriers/launch.js';
import { lastFlag } from '../../grammar/flags.js';
import type { Rule } from '../../model/finding.js';
import { hasCcm, UNINITIALIZED } from '../../nodes/cloud.js';
import { flagValue, registeredTaints, type Startup } from '../startup.js';

export const notExternal: Rule<Startup> = {
  id: 'kubelet/not-external',
  summary: 'The cluster has a CCM, but the kubelet is not given --cloud-provider=external.',
  source: 'kubernetes/cloud-provider controllers/node/node_controller.go syncNode',
  check(startup, report) {
    if (startup.component !== 'kubelet' || !hasCcm(startup.cloud) || flagValue(startup, 'cloud-provider')) return;
    const flag = lastFlag(startup.flags, 'cloud-provider');
    const at = flag ? flag.value === '' && flag.at : startup.home;
    if (!at || startup.operands?.some(({ text }) => text.startsWith('{') && isFilledInLater(text))) return;
    if (registeredTaints(startup).taints.some(({ key }) => key === UNINITIALIZED)) return;
    report({
      ...at,
      severity: 'warning',
      cause: '',
      message: `The kubelet's --cloud-provider is ${flag ? 'empty' : 'not set here'}. Unless something else sets it, the Node registers without the uninitialized taint, and the CCM never initialises it.`,
      remedy: 'Pass --cloud-provider=external to the kubelet. It is a flag only, with no KubeletConfiguration key.',
    });
  },
};
