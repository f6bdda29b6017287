import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';
import { checkChoice } from '../../setting.js';

export const stackType: Rule<GcfgConfig> = {
  id: 'cloud-config/gce-stack-type',
  summary: 'An unknown stack-type is accepted and matches no stack.',
  source: 'kubernetes/cloud-provider-gcp providers/gce/gce.go GenerateCloudConfig',
  check(config, report) {
    checkChoice(
      config.block('global')?.get('stack-type'),
      {
        values: ['IPV4', 'IPV6', 'IPV4_IPV6'],
        severity: 'warning',
        otherwise: `${config.ccm.name} acts as if it were not set`,
      },
      report,
    );
  },
};
