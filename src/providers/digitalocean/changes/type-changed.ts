import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { failsAsRegional } from '../as-regional.js';
import type { Settings } from '../settings.js';
import { ccmSource } from '../sources.js';

const TYPES: Readonly<Record<string, string>> = { regional: 'REGIONAL', network: 'REGIONAL_NETWORK' };

export const typeChanged: Rule<Change<Settings>> = {
  id: 'digitalocean/type-changed',
  summary: 'An update changes the type, and the controller writes the live type back. An error if it fails first.',
  source: ccmSource('EnsureLoadBalancer, retrieveAndAnnotateLoadBalancer'),
  check: ownChange((before, after, report) => {
    const [live, wanted] = [TYPES[before.kind], after.string('type')];
    if (live === undefined || wanted === undefined || wanted === live) return;
    const fails = wanted === 'REGIONAL' && failsAsRegional(after);
    const consequence = fails
      ? 'makes the DigitalOcean CCM read the protocol, port and TLS keys, on which it fails at every sync. A live load balancer keeps its type anyway'
      : 'is silently undone, as the DigitalOcean CCM writes the live type back before it sends an update';
    report({
      severity: fails ? 'error' : 'warning',
      path: after.path('type'),
      cause: wanted,
      message: `${after.label('type')}: the change to ${wanted} ${consequence}.`,
      remedy: `Keep "${live}". For another type, create a new Service and move clients to it.`,
      effect: fails ? 'refused' : 'ignored',
    });
  }),
};
