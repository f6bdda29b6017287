import type { Rule } from '../../../model/finding.js';
import type { Assignment, GcfgConfig } from '../config.js';
import { parseSwitch } from '../values.js';

const meaningOf = ({ type, entry }: Assignment): unknown => (type === 'bool' ? parseSwitch(entry.value) : entry.value);

export const repeatedKey: Rule<GcfgConfig> = {
  id: 'cloud-config/repeated-key',
  summary: 'A key that is not a list is set to two values, and the earlier one is lost.',
  source: 'go-gcfg/gcfg set.go set',
  check({ allBlocks }, report) {
    for (const { header, assignments } of allBlocks) {
      const last = new Map(assignments.map((assignment) => [assignment.key, meaningOf(assignment)]));
      for (const assignment of assignments) {
        if (assignment.type === 'list' || last.get(assignment.key) === meaningOf(assignment)) continue;
        report({
          ...assignment.at,
          severity: 'warning',
          effect: 'ignored',
          message: `${assignment.label} is ignored: a later line under ${header} sets ${assignment.key} again.`,
          remedy: 'Keep one of the lines.',
        });
      }
    }
  },
};
