import { isFilledInLater } from '../../carriers/launch.js';
import { lastFlag } from '../../grammar/flags.js';
import type { Problem, Rule } from '../../model/finding.js';
import { capitalise, quote } from '../../model/text.js';
import { atLeast } from '../../model/version.js';
import { API_SERVER_FLAGS_REMOVED, IN_TREE_GATED, IN_TREE_UNTIL } from '../releases.js';
import { fatalFrom, gateValue, subjectOf, type Startup } from '../startup.js';

function judge(startup: Startup, name: string): Pick<Problem, 'severity' | 'effect'> & { outcome: string } {
  const subject = subjectOf(startup);
  const until = IN_TREE_UNTIL.get(name);
  if (until === undefined) {
    const outcome = `${capitalise(subject)} has no such provider in any release, and does not start.`;
    return { severity: 'error', effect: 'refused', outcome };
  }
  const removal = fatalFrom(startup, until);
  const disabled = gateValue(startup, 'DisableCloudProviders');
  const gated = disabled ?? atLeast(startup.release, IN_TREE_GATED);
  if (!gated || atLeast(startup.release, until))
    return { ...removal, outcome: `That is an in-tree provider. ${removal.outcome}` };
  const outcome = `That is an in-tree provider, which ${subject} refuses unless the gate DisableCloudProviders is false. ${removal.outcome}`;
  // A kubelet may get the gate from a file that we do not see.
  const certain = !startup.assumed && (disabled ?? startup.component !== 'kubelet');
  return certain ? { severity: 'error', effect: 'refused', outcome } : { severity: 'warning', outcome };
}

export const cloudProvider: Rule<Startup> = {
  id: 'kubelet/cloud-provider',
  summary: '--cloud-provider names an in-tree provider, or anything else but external.',
  source: 'kubernetes/cloud-provider plugins.go InitCloudProvider',
  check(startup, report) {
    const { value, at } = lastFlag(startup.flags, 'cloud-provider') ?? {};
    if (!at || !value || value === 'external' || isFilledInLater(value)) return;
    const isApiServer = startup.component === 'kube-apiserver';
    if (isApiServer && fatalFrom(startup, API_SERVER_FLAGS_REMOVED).severity === 'error') return;
    const { outcome, ...verdict } = judge(startup, value);
    report({
      ...at,
      ...verdict,
      cause: value,
      message: `--cloud-provider is ${quote(value)}. ${outcome}`,
      remedy: isApiServer
        ? 'Remove --cloud-provider from kube-apiserver.'
        : 'Set cloud-provider to external, in lower case, and give the name of the cloud only to the cloud controller manager.',
    });
  },
};
