import { lastFlag } from '../../grammar/flags.js';
import type { Rule } from '../../model/finding.js';
import { atLeast } from '../../model/version.js';
import { REMOVED_FLAGS } from '../releases.js';
import { fatalFrom, subjectOf, type Startup } from '../startup.js';

export const removedFlag: Rule<Startup> = {
  id: 'kubelet/removed-flag',
  summary:
    'A cloud flag of the kubelet or kube-apiserver is removed, or will be. An unknown flag is fatal, even when empty.',
  source: 'spf13/pflag flag.go parseLongArg',
  check(startup, report) {
    for (const { component, name, removed, advice } of REMOVED_FLAGS) {
      const flag = component === startup.component ? lastFlag(startup.flags, name) : undefined;
      if (!flag) continue;
      const { outcome, ...verdict } = fatalFrom(startup, removed);
      report({
        ...flag.at,
        ...verdict,
        cause: name,
        message: `--${name} is ${atLeast(startup.release, removed) ? 'no longer a' : 'a deprecated'} flag of ${subjectOf(startup)}. ${outcome}`,
        remedy: `Remove --${name}. ${advice}`,
      });
    }
  },
};
