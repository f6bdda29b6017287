import type { Rule } from '../../../model/finding.js';
import type { Hcloud } from '../settings.js';
import { ccmSource } from '../sources.js';

export const emptyHostname: Rule<Hcloud> = {
  id: 'hetzner/empty-hostname',
  summary: 'An empty hostname still replaces the addresses in the status.',
  source: ccmSource('EnsureLoadBalancer'),
  check(lb, report) {
    if (lb.find('hostname')?.text !== '') return;
    report({
      severity: 'warning',
      path: lb.path('hostname'),
      cause: '',
      message: `${lb.label('hostname')} is empty, and still replaces the addresses, so the status of the Service shows none.`,
      remedy: 'Remove it, or give a name.',
    });
  },
};
