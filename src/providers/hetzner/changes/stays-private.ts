import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { PRIVATE } from '../build.js';
import type { Settings } from '../settings.js';
import { opsSource } from '../sources.js';

export const staysPrivate: Rule<Change<Settings>> = {
  id: 'hetzner/stays-private',
  summary: 'An update removes the key that made the load balancer private, and it stays private.',
  source: opsSource('togglePublicInterface'),
  check: ownChange((before, after, report) => {
    if (!before.bool(PRIVATE) || after.has(PRIVATE) || after.settings.disablePublicNetwork !== undefined) return;
    report({
      severity: 'warning',
      path: before.path(PRIVATE),
      cause: '',
      message: `${before.label(PRIVATE)} is removed. The load balancer stays private, unless the cluster's default is explicitly false, but one made anew from this manifest would be public.`,
      remedy: 'Keep it at "true", or write "false" to make the load balancer public.',
      effect: 'ignored',
    });
  }),
};
