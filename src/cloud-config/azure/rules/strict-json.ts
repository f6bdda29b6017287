import type { Rule } from '../../../model/finding.js';
import { hasPlaceholder } from '../../../model/placeholder.js';
import { placeIn } from '../../setting.js';
import type { AzureConfig } from '../config.js';

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export const strictJson: Rule<AzureConfig> = {
  id: 'cloud-config/azure-strict-json',
  summary: 'The CCM reads azure.json as YAML, but the autoscaler needs strict JSON.',
  source: 'kubernetes/autoscaler cluster-autoscaler/cloudprovider/azure/azure_config.go BuildAzureConfig',
  check({ source, autoscaler, ccm }, report) {
    if (!autoscaler || hasPlaceholder(source.text) || isJson(source.text)) return;
    report({
      ...placeIn(source, [0, 1], 'json'),
      severity: 'error',
      effect: 'refused',
      message: `The cloud-config is not strict JSON, which is fine for ${ccm}, and stops ${autoscaler.name}.`,
      remedy: 'Write plain JSON, with no trailing comma, comment or byte order mark (BOM).',
    });
  },
};
