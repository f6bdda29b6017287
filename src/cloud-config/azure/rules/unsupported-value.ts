import type { Rule } from '../../../model/finding.js';
import { atLeast } from '../../../model/version.js';
import { checkChoice } from '../../setting.js';
import type { AzureConfig } from '../config.js';

const CLOUDS = [
  'AzurePublicCloud',
  'AzureCloud',
  'AzureChinaCloud',
  'AzureUSGovernment',
  'AzureUSGovernmentCloud',
  'AzureStackCloud',
];

export const unsupportedValue: Rule<AzureConfig> = {
  id: 'cloud-config/azure-unsupported-value',
  summary:
    'A key of azure.json with a fixed set of values has another. Some stop the CCM, and some fall back in silence.',
  source: 'kubernetes-sigs/cloud-provider-azure pkg/provider/azure.go InitializeCloudFromConfig',
  check(config, report) {
    const fatal = (key: string, values: readonly string[]): void =>
      checkChoice(
        config.get(key),
        { values, anyCase: true, severity: 'error', otherwise: `${config.ccm} exits at start` },
        report,
      );
    const silent = (key: string, values: readonly string[], fallback: string): void =>
      checkChoice(
        config.get(key),
        { values, anyCase: true, severity: 'warning', otherwise: `${config.ccm} ${fallback}` },
        report,
      );

    fatal('cloudConfigType', ['file', 'secret', 'merge']);
    fatal('loadBalancerBackendPoolConfigurationType', ['nodeIPConfiguration', 'nodeIP', 'podIP']);
    if (atLeast(config.release, '1.28.5'))
      fatal('clusterServiceLoadBalancerHealthProbeMode', ['servicenodeport', 'shared']);
    silent('vmType', ['vmss', 'vmssflex', 'standard'], 'treats it as standard');
    silent('loadBalancerSku', ['standard', 'basic', 'service'], 'treats it as basic');
    if (!config.get('resourceManagerEndpoint')) silent('cloud', CLOUDS, 'calls public Azure');
  },
};
