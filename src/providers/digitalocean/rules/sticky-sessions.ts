import type { Rule } from '../../../model/finding.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

export const stickySessions: Rule<Ocean> = {
  id: 'digitalocean/sticky-sessions',
  summary: 'Cookie sessions with no cookie name or no lifetime.',
  source: ccmSource('buildStickySessions'),
  check(lb, report) {
    if (lb.string('sticky-sessions-type') !== 'cookies') return;
    for (const name of ['sticky-sessions-cookie-name', 'sticky-sessions-cookie-ttl']) {
      if (lb.has(name)) continue;
      report({
        severity: 'error',
        path: lb.path('sticky-sessions-type'),
        cause: name,
        message: `${lb.label('sticky-sessions-type')} is "cookies", but ${lb.label(name)} is not set, so the DigitalOcean CCM fails at every sync.`,
        remedy: `Set ${lb.key(name)}.`,
        effect: 'refused',
      });
    }
  },
};
