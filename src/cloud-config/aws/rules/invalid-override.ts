import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';
import { series } from '../../../model/text.js';

const REQUIRED = ['Service', 'Region', 'URL', 'SigningRegion'];

export const invalidOverride: Rule<GcfgConfig> = {
  id: 'cloud-config/aws-invalid-override',
  summary: 'A ServiceOverride needs Service, Region, URL and SigningRegion, and a service and region of its own.',
  source: 'kubernetes/cloud-provider-aws pkg/providers/v1/config/config.go ValidateOverrides',
  check(config, report) {
    const seen = new Map<string, string>();
    const stops = `which stops ${series(
      config.readers.map(({ name }) => name),
      'and',
    )} at start.`;
    for (const block of config.blocks('ServiceOverride')) {
      const refused = { ...block.at, severity: 'error', effect: 'refused' } as const;
      const missing = REQUIRED.filter((key) => !block.has(key));
      if (missing.length > 0) {
        report({
          ...refused,
          cause: `${block.header} ${missing.join()}`,
          message: `${block.header} has no ${series(missing, 'or')}, ${stops}`,
          remedy: `Set ${series(missing, 'and')} in that section.`,
        });
        continue;
      }
      const pair = `${block.get('Service')?.value.trim() ?? ''}_${block.get('Region')?.value.trim() ?? ''}`;
      const first = seen.get(pair);
      if (first === undefined) seen.set(pair, block.header);
      else
        report({
          ...refused,
          message: `${block.header} is a duplicate of the Service and Region of ${first}, ${stops}`,
          remedy: 'Keep one of the two.',
        });
    }
  },
};
