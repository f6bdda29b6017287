import type { Rule } from '../../../model/finding.js';
import { loadRe2 } from '../../../model/re2.js';
import type { GcfgConfig } from '../../gcfg/config.js';

/** Repeats make a pattern far dearer to compile than its length, so a longer one is not judged. */
const LONGEST_PATTERN = 1024;

function compiles(pattern: string): boolean {
  const { RE2JS } = loadRe2();
  try {
    RE2JS.compile(pattern);
    return true;
  } catch {
    return false;
  }
}

export const topologyPattern: Rule<GcfgConfig> = {
  id: 'cloud-config/aws-topology-pattern',
  summary: 'SupportedTopologyInstanceTypePattern must compile as a Go (RE2) regular expression.',
  source: 'kubernetes/cloud-provider-aws pkg/providers/v1/topology.go NewInstanceTopologyManager',
  check(config, report) {
    const pattern = config.block('Global')?.get('SupportedTopologyInstanceTypePattern');
    if (!pattern || pattern.value.length > LONGEST_PATTERN || compiles(pattern.value)) return;
    report({
      ...pattern.at,
      severity: 'error',
      effect: 'refused',
      message: `${pattern.label} is not a valid RE2 regular expression, so ${config.ccm.name} panics at start.`,
      remedy: 'Correct it. RE2 has no lookahead, lookbehind or back references.',
    });
  },
};
