import type { Taint } from '../../carriers/launch.js';
import { isLabelKey, isLabelValue } from '../../grammar/labels.js';
import type { Rule } from '../../model/finding.js';
import { quote, series } from '../../model/text.js';
import { registeredTaints, type Startup } from '../startup.js';

const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];

function faultOf({ key, value, effect }: Taint): string | undefined {
  if (!isLabelKey(key)) return 'with a key that is not a valid name';
  if (!isLabelValue(value)) return `with the invalid value ${quote(value)}`;
  if (effect === '') return 'with no effect';
  return EFFECTS.includes(effect) ? undefined : `with the unknown effect ${quote(effect)}`;
}

export const invalidTaint: Rule<Startup> = {
  id: 'kubelet/invalid-taint',
  summary:
    'A taint to register with is malformed or repeated, so the kubelet exits or the API server rejects its Node.',
  source: 'kubernetes/kubernetes pkg/util/taints/taints.go CheckTaintValidation',
  check(startup, report) {
    const { setting, taints } = registeredTaints(startup);
    const seen = new Set<string>();
    for (const taint of taints) {
      const identity = `${taint.key}:${taint.effect}`;
      const fault = faultOf(taint) ?? (seen.has(identity) ? 'twice with one effect' : undefined);
      seen.add(identity);
      if (fault === undefined) continue;
      report({
        ...taint.at,
        severity: 'error',
        effect: 'refused',
        cause: identity,
        message: `${setting} has the taint ${quote(taint.key)} ${fault}, so the Node never registers.`,
        remedy: `List each taint once, with a key and value that are valid for a label, and the effect ${series(EFFECTS, 'or')}.`,
      });
    }
  },
};
