import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { usesPrivateIp } from '../build.js';
import type { Settings } from '../settings.js';
import { opsSource } from '../sources.js';

export const reattached: Rule<Change<Settings>> = {
  id: 'hetzner/reattached',
  summary: 'An update detaches the private network or all targets, and then attaches them again.',
  source: opsSource('detachFromNetwork, ReconcileHCLBTargets'),
  check: ownChange((before, after, report) => {
    const outage = (name: string, consequence: string): void => {
      report({
        severity: 'warning',
        path: after.path(name),
        cause: '',
        message: `${after.label(name)} changes, so the Hetzner CCM ${consequence}. There is a short outage.`,
        remedy: 'Do it at a quiet time.',
      });
    };
    const address = after.string('private-ipv4');
    const moves =
      address !== undefined && address !== before.text('private-ipv4') && !before.service.ingress.includes(address);
    if (moves && after.settings.network !== false && !before.isInvalid('private-ipv4')) {
      outage(
        'private-ipv4',
        'detaches the load balancer from the private network, and attaches it with the new address',
      );
    }
    if (
      usesPrivateIp(before) !== usesPrivateIp(after) &&
      ![before, after].some((lb) => lb.isInvalid('use-private-ip'))
    ) {
      outage('use-private-ip', 'removes every target and adds it again');
    }
  }),
};
