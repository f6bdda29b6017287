import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';

const REGION = /^(?:[a-zA-Z]+-)+\d+/;

export const zone: Rule<GcfgConfig> = {
  id: 'cloud-config/aws-zone',
  summary: 'Zone must start with a region, and that region overrides Region.',
  source: 'kubernetes/cloud-provider-aws pkg/providers/v1/aws.go getRegionFromMetadata',
  check(config, report) {
    const global = config.block('Global');
    const stated = global?.filled('Zone');
    if (!stated) return;
    const derived = REGION.exec(stated.value)?.[0];
    if (derived === undefined) {
      report({
        ...stated.at,
        severity: 'error',
        effect: 'refused',
        message: `${stated.label} does not start with a region, so ${config.ccm.name} exits at start.`,
        remedy: 'Give a zone name such as us-east-1a, not a zone id such as use1-az1, or remove Zone.',
      });
      return;
    }
    const region = global?.filled('Region');
    if (!region || region.value === derived) return;
    report({
      ...region.at,
      severity: 'warning',
      effect: 'ignored',
      message: `${region.label} is ignored: ${config.ccm.name} takes another region from ${stated.label}.`,
      remedy: 'Remove Zone, or make the two agree.',
    });
  },
};
