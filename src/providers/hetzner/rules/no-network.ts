import type { Rule } from '../../../model/finding.js';
import { PRIVATE, usesPrivateIp } from '../build.js';
import type { Hcloud } from '../settings.js';
import { opsSource } from '../sources.js';

export const noNetwork: Rule<Hcloud> = {
  id: 'hetzner/no-network',
  summary: 'The load balancer needs a private network, and the network setting says that the controller has none.',
  source: opsSource('ReconcileHCLBTargets, attachToNetwork'),
  check(lb, report) {
    if (lb.settings.network !== false) return;
    const fails = usesPrivateIp(lb);
    if (!fails && lb.exposure !== 'private') return;
    const name = fails ? 'use-private-ip' : PRIVATE;
    report({
      severity: fails ? 'error' : 'warning',
      path: lb.path(name),
      cause: '',
      message: `${lb.label(name)} is on, but the Hetzner CCM has no private network, so ${fails ? 'it fails at every sync' : 'the load balancer gets no address'}.`,
      remedy: 'Give the controller HCLOUD_NETWORK, or set the annotation to "false".',
      effect: fails ? 'refused' : undefined,
    });
  },
};
