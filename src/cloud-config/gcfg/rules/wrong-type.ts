import type { Rule } from '../../../model/finding.js';
import { hasPlaceholder } from '../../../model/placeholder.js';
import { series } from '../../../model/text.js';
import { settingIn } from '../../setting.js';
import type { GcfgConfig } from '../config.js';
import { keyOf } from '../dialect.js';
import { TYPES } from '../values.js';

export const wrongType: Rule<GcfgConfig> = {
  id: 'cloud-config/wrong-type',
  summary: 'A value does not parse as the boolean, number or duration that its key takes.',
  source: 'go-gcfg/gcfg set.go set',
  check({ source, sections, readers }, report) {
    for (const section of sections) {
      for (const { name, span, value } of section.entries.filter((entry) => !hasPlaceholder(entry.value))) {
        const refusals = readers.flatMap((reader) => {
          const key = keyOf(reader, section, name);
          return key && !TYPES[key.type].accepts(value) ? { reader: reader.name, wanted: TYPES[key.type].wanted } : [];
        });
        if (!refusals[0]) continue;
        const { at, label } = settingIn(source, span, name, value);
        const fault = value ? `${label} is not ${refusals[0].wanted}` : `${name} has no value`;
        report({
          ...at,
          severity: 'error',
          effect: 'refused',
          message: `${fault}, which stops ${series(
            refusals.map(({ reader }) => reader),
            'and',
          )} at start.`,
          remedy: `Write ${name} = followed by ${refusals[0].wanted}, or remove the line.`,
        });
      }
    }
  },
};
