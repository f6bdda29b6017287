import { isFilledInLater } from '../../carriers/launch.js';
import type { Problem, Rule } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { atLeast } from '../../model/version.js';
import { CLOUD_GATES, type Gate } from '../releases.js';
import { fatalFrom, gatesOf, subjectOf, type GateSetting, type Startup } from '../startup.js';

function judge(
  startup: Startup,
  { name, enabled }: GateSetting,
  gate: Gate,
): Pick<Problem, 'severity' | 'effect' | 'message'> {
  const { added, locked, removed } = gate;
  if (added !== undefined && !atLeast(startup.release, added)) {
    const message = `The feature gate ${name} is new in Kubernetes ${added}. Before that, ${subjectOf(startup)} does not start with it.`;
    return startup.assumed ? { severity: 'warning', message } : { severity: 'error', effect: 'refused', message };
  }
  const gone = atLeast(startup.release, removed);
  const byLock = locked !== undefined && enabled === false && !gone;
  const { outcome, ...verdict } = fatalFrom(startup, byLock ? locked : removed);
  const state = byLock ? 'is false, a value that is being withdrawn' : gone ? 'no longer exists' : 'is due for removal';
  return { ...verdict, message: `The feature gate ${name} ${state}. ${outcome}` };
}

export const featureGate: Rule<Startup> = {
  id: 'kubelet/feature-gate',
  summary: 'A cloud feature gate is locked or removed, or will be. Other gates are not judged.',
  source: 'kubernetes/component-base featuregate/feature_gate.go SetFromMap',
  check(startup, report) {
    const settings = gatesOf(startup);
    for (const { pair, enabled, locate } of settings) {
      if (pair === undefined || enabled !== undefined || isFilledInLater(pair)) continue;
      report({
        ...locate(),
        severity: 'error',
        effect: 'refused',
        cause: pair,
        message: `--feature-gates has ${quote(pair)}, which does not end in a boolean, so ${subjectOf(startup)} does not start.`,
        remedy: 'Write each gate as Name=true or Name=false.',
      });
    }
    for (const [name, setting] of new Map(settings.map((each) => [each.name, each]))) {
      const gate = CLOUD_GATES.get(name);
      if (gate)
        report({
          ...setting.locate(),
          ...judge(startup, setting, gate),
          cause: name,
          remedy: `Remove ${name} from the feature gates.`,
        });
    }
  },
};
