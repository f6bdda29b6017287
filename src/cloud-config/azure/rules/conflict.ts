import type { Rule } from '../../../model/finding.js';
import type { AzureConfig } from '../config.js';

export const conflict: Rule<AzureConfig> = {
  id: 'cloud-config/azure-conflict',
  summary: 'disableAvailabilitySetNodes needs vmType vmss, and disableOutboundSNAT needs the standard SKU.',
  source: 'kubernetes-sigs/cloud-provider-azure pkg/provider/azure.go InitializeCloudFromConfig',
  check(config, report) {
    const refuse = (key: string, needs: string): void => {
      const setting = config.is(key, true);
      if (!setting) return;
      report({
        ...setting.at,
        severity: 'error',
        effect: 'refused',
        message: `${key} is true while ${needs}, so ${config.ccm} exits at start.`,
        remedy: `Remove ${key}, or change the other key.`,
      });
    };
    if ((config.get('vmType')?.value ?? 'vmss') !== 'vmss')
      refuse('disableAvailabilitySetNodes', 'vmType is not exactly vmss');
    if (!config.isStandard) refuse('disableOutboundSNAT', 'loadBalancerSku is not standard');
  },
};
