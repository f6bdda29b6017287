import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';

const SOURCES = ['configDrive', 'metadataService'];

export const searchOrder: Rule<GcfgConfig> = {
  id: 'cloud-config/openstack-search-order',
  summary: 'search-order takes one or two of configDrive and metadataService.',
  source: 'kubernetes/cloud-provider-openstack pkg/util/metadata/metadata.go CheckMetadataSearchOrder',
  check(config, report) {
    const order = config.block('Metadata')?.filled('search-order');
    const sources = order?.value.split(',') ?? [];
    if (!order || (sources.length <= 2 && sources.every((source) => SOURCES.includes(source.trim())))) return;
    report({
      ...order.at,
      severity: 'error',
      effect: 'refused',
      message: `${order.label} is not one or two of configDrive and metadataService, so ${config.ccm.name} exits at start.`,
      remedy: 'Write them in that letter case, with a comma between the two.',
    });
  },
};
