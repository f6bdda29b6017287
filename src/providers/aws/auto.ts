import type { Rule } from '../../model/finding.js';
import type { Controller } from '../../service/provider.js';
import { creationOnly } from './changes/creation-only.js';
import { schemeChange } from './changes/scheme-change.js';
import { autoExposure, SET_SCHEME_INTERNAL } from './exposure.js';
import { autoIgnores } from './ignores/auto.js';
import { listenersOf } from './listeners.js';
import { claims } from './rules/already-claimed.js';
import { basicRules, lbcRules, settingRules } from './rules/index.js';
import { lbcNodePorts } from './rules/no-node-ports.js';
import { enforcedRanges } from './security-groups.js';
import { quotaRules } from './targets/index.js';
import { usageOf } from './targets/quotas.js';
import { targetsOf } from './targets/selection.js';

/** Auto Mode is closed source, so what is certain of the Load Balancer Controller is only likely of it. */
const unverified = <Subject>(rule: Rule<Subject>): Rule<Subject> => ({
  ...rule,
  check: (subject, report) =>
    rule.check(subject, (problem) =>
      report({
        ...problem,
        severity: 'warning',
        message: `${problem.message} (Inferred from the Load Balancer Controller; Auto Mode is closed source.)`,
      }),
    ),
});

export const auto: Controller = {
  id: 'eks-auto',
  name: 'EKS Auto Mode',
  hidden: true,
  lbKinds: { nlb: 'a Network Load Balancer' },
  settings: {},
  rules: [...basicRules, ...[...settingRules, ...lbcRules, lbcNodePorts].map(unverified), ...quotaRules],
  changes: [unverified(schemeChange), unverified(creationOnly)],
  ignores: autoIgnores,
  claims,
  exposure: autoExposure,
  privateRemedy: () => SET_SCHEME_INTERNAL,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: targetsOf,
  usage: usageOf,
};
