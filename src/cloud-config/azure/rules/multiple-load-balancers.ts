import type { Rule } from '../../../model/finding.js';
import type { Place } from '../../setting.js';
import type { AzureConfig } from '../config.js';

const KEY = 'multipleStandardLoadBalancerConfigurations';
const POOL_TYPE = 'loadBalancerBackendPoolConfigurationType';

export const multipleLoadBalancers: Rule<AzureConfig> = {
  id: 'cloud-config/azure-multiple-load-balancers',
  summary: 'Multiple standard load balancers need the nodeIP pool type, and each a name and a primaryVMSet of its own.',
  source: 'kubernetes-sigs/cloud-provider-azure pkg/provider/azure.go checkEnableMultipleStandardLoadBalancers',
  check(config, report) {
    const list = config.get(KEY);
    if (!list || config.loadBalancers.length === 0 || !config.isStandard) return;
    const refuse = (at: Place, fault: string, remedy: string): void =>
      report({
        ...at,
        severity: 'error',
        effect: 'refused',
        message: `${fault}, so ${config.ccm} exits at start.`,
        remedy,
      });

    if (!config.get(POOL_TYPE) || config.is(POOL_TYPE, 'nodeIPConfiguration')) {
      refuse(
        list.at,
        `${KEY} cannot be used with the default pool type, nodeIPConfiguration`,
        `Set ${POOL_TYPE} to nodeIP.`,
      );
    }
    const seen = new Set<string>();
    for (const item of config.loadBalancers) {
      const { at } = config.settingOf(item);
      for (const key of ['name', 'primaryVMSet']) {
        const setting = config.get(key, item.path);
        const identity = `${key} ${setting?.value.toLowerCase() ?? ''}`;
        if (!setting && key === 'primaryVMSet') {
          refuse(
            { ...at, cause: key },
            `An item of ${KEY} has no primaryVMSet`,
            'Name the VM set whose nodes it always takes.',
          );
        } else if (seen.has(identity)) {
          refuse(
            setting?.at ?? at,
            `${setting?.label ?? 'An empty name'} is a duplicate in ${KEY}`,
            `Give each item its own ${key}.`,
          );
        }
        seen.add(identity);
      }
    }
  },
};
