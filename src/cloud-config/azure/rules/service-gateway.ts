import type { Rule } from '../../../model/finding.js';
import { atLeast } from '../../../model/version.js';
import type { AzureConfig } from '../config.js';

export const serviceGateway: Rule<AzureConfig> = {
  id: 'cloud-config/azure-service-gateway',
  summary: 'The service gateway needs its three settings together, and excludes two others.',
  source: 'kubernetes-sigs/cloud-provider-azure pkg/provider/azure.go InitializeCloudFromConfig',
  check(config, report) {
    if (!atLeast(config.release, '1.36.5')) return;
    const parts = [
      config.is('serviceGatewayEnabled', true),
      config.is('loadBalancerBackendPoolConfigurationType', 'podIP'),
      config.is('loadBalancerSku', 'service'),
    ];
    const first = parts.find(Boolean);
    if (!first) return;
    const refused = { severity: 'error', effect: 'refused' } as const;
    if (parts.includes(undefined)) {
      report({
        ...first.at,
        ...refused,
        message: `${first.label} turns on only part of the service gateway, so ${config.ccm} exits at start.`,
        remedy:
          'Set all or none of serviceGatewayEnabled true, loadBalancerBackendPoolConfigurationType podIP and loadBalancerSku service.',
      });
      return;
    }
    const multiple =
      config.loadBalancers.length > 0 ? config.get('multipleStandardLoadBalancerConfigurations') : undefined;
    for (const excluded of [multiple, config.is('enableMigrateToIPBasedBackendPoolAPI', true)]) {
      if (!excluded) continue;
      report({
        ...excluded.at,
        ...refused,
        message: `${excluded.key} cannot be used with serviceGatewayEnabled, so ${config.ccm} exits at start.`,
        remedy: `Remove ${excluded.key}.`,
      });
    }
  },
};
