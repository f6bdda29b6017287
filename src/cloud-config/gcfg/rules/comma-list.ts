import type { Rule } from '../../../model/finding.js';
import { hasPlaceholder } from '../../../model/placeholder.js';
import type { GcfgConfig } from '../config.js';

export const commaList: Rule<GcfgConfig> = {
  id: 'cloud-config/comma-list',
  summary: 'Commas do not split a list: each item needs a line of its own.',
  source: 'go-gcfg/gcfg set.go set',
  check({ allBlocks }, report) {
    for (const { key, type, value, label, at } of allBlocks.flatMap((block) => block.assignments)) {
      if (type !== 'list' || !value.includes(',') || hasPlaceholder(value)) continue;
      report({
        ...at,
        severity: 'warning',
        effect: 'ignored',
        message: `${label} is one item, commas and all, so none of its parts takes effect.`,
        remedy: `Repeat ${key} on one line for each item.`,
      });
    }
  },
};
