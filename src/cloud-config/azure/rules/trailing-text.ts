import type { Rule } from '../../../model/finding.js';
import { lineAt, placeIn } from '../../setting.js';
import type { AzureConfig } from '../config.js';

export const trailingText: Rule<AzureConfig> = {
  id: 'cloud-config/azure-trailing-text',
  summary: 'Whatever follows the closing brace of azure.json is never read, so a stray brace drops the keys after it.',
  source: 'kubernetes-sigs/yaml yaml.go Unmarshal',
  check({ source, file: { rest }, ccm }, report) {
    if (rest === undefined) return;
    report({
      ...placeIn(source, [rest, rest + 1], 'rest'),
      severity: 'warning',
      effect: 'ignored',
      message: `Line ${lineAt(source, rest).number} of the cloud-config has text after the end of the top-level object, and ${ccm} reads nothing from there on.`,
      remedy: 'Remove the stray brace or the text after it. In YAML, indent every top-level key alike.',
    });
  },
};
