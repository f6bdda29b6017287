import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';

export const deprecatedKey: Rule<GcfgConfig> = {
  id: 'cloud-config/gce-deprecated-key',
  summary: 'secondary-range-name is deprecated.',
  source: 'kubernetes/cloud-provider-gcp providers/gce/gce.go ConfigGlobal',
  check(config, report) {
    const range = config.block('global')?.filled('secondary-range-name');
    if (!range) return;
    report({
      ...range.at,
      severity: 'warning',
      message: `secondary-range-name is deprecated: ${config.ccm.name} still reads it, but upstream warns that its value may be wrong.`,
      remedy: 'Remove it, unless the CCM assigns alias IP ranges from that range.',
    });
  },
};
