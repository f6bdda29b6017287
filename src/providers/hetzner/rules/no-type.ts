import type { Rule } from '../../../model/finding.js';
import { orDefault } from '../build.js';
import type { Hcloud } from '../settings.js';
import { opsSource } from '../sources.js';

export const noType: Rule<Hcloud> = {
  id: 'hetzner/no-type',
  summary: 'Neither the Service nor the cluster names a type, which the controller says will become required.',
  source: opsSource('getType'),
  check(lb, report) {
    if (orDefault(lb, 'type', lb.settings.type ?? (lb.installed.declared ? '' : undefined)) !== '') return;
    if (!lb.atLeast('1.36.0')) return;
    report({
      severity: 'warning',
      path: lb.path('type'),
      cause: '',
      message: `${lb.label('type')} is not set. The Hetzner CCM creates an lb11, and warns that a type will become required.`,
      remedy: "Set it to the size that you want, or state the controller's default type in the config.",
    });
  },
};
