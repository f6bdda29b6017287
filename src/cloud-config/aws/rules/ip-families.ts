import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';

export const ipFamilies: Rule<GcfgConfig> = {
  id: 'cloud-config/aws-ip-families',
  summary: 'Each NodeIPFamilies line must be exactly ipv4 or ipv6. With none valid, nodes get no address.',
  source: 'kubernetes/cloud-provider-aws pkg/providers/v1/aws.go getInstanceNodeAddress',
  check(config, report) {
    const families = config.block('Global')?.list('NodeIPFamilies') ?? [];
    const skipped = families.filter(({ value }) => value !== 'ipv4' && value !== 'ipv6');
    const noneLeft = skipped.length === families.length;
    for (const { label, at } of skipped) {
      report({
        ...at,
        severity: noneLeft ? 'error' : 'warning',
        effect: 'ignored',
        message: `${label} is not exactly ipv4 or ipv6, so ${config.ccm.name} skips it${noneLeft ? ' and gives nodes no address' : ''}.`,
        remedy: 'Write NodeIPFamilies = ipv4 or NodeIPFamilies = ipv6, in lower case, one to a line.',
      });
    }
  },
};
