import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';

export const localZone: Rule<GcfgConfig> = {
  id: 'cloud-config/gce-local-zone',
  summary: 'local-zone must be a zone, since the region is whatever comes before its last hyphen.',
  source: 'kubernetes/cloud-provider-gcp providers/gce/gce_util.go GetGCERegion',
  check(config, report) {
    const zone = config.block('global')?.filled('local-zone');
    if (!zone) return;
    const remedy = 'Give a zone such as us-central1-a, or remove local-zone.';
    if (!zone.value.includes('-')) {
      report({
        ...zone.at,
        severity: 'error',
        effect: 'refused',
        message: `${zone.label} has no hyphen, so ${config.ccm.name} finds no region in it and exits at start.`,
        remedy,
      });
    } else if (/^[a-z]+-[a-z]+\d+$/.test(zone.value)) {
      report({
        ...zone.at,
        severity: 'warning',
        message: `${zone.label} is a region, not a zone, so ${config.ccm.name} takes only the word before the hyphen as its region.`,
        remedy,
      });
    }
  },
};
