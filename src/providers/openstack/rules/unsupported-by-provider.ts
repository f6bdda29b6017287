import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { isLive } from '../../../service/status.js';
import { forcedProtocol, proxyVersion } from '../build.js';
import type { Octavia } from '../settings.js';

const REFUSED_METHODS: Readonly<Record<string, readonly string[]>> = {
  amphora: ['SOURCE_IP_PORT'],
  ovn: ['ROUND_ROBIN', 'LEAST_CONNECTIONS'],
};

export const unsupportedByProvider: Rule<Octavia> = {
  id: 'openstack/unsupported-by-provider',
  summary: 'A listener protocol, pool protocol or method that the Octavia provider in use does not have.',
  source:
    'openstack/octavia octavia/api/drivers/amphora_driver/v2/driver.py _validate_pool_algorithm; openstack/ovn-octavia-provider ovn_octavia_provider/common/constants.py OVN_NATIVE_LB_PROTOCOLS',
  check(lb, report) {
    const refuse = (name: string, what: string, certain: boolean): void => {
      report({
        severity: certain ? 'error' : 'warning',
        path: lb.path(name),
        cause: what,
        message: `${lb.label(name)}: Octavia refuses ${what} on ${lb.kindName}.`,
        remedy: 'Remove it or, if cloud.conf has another lb-provider, state that as lbProvider in the config.',
        effect: 'refused-by-cloud',
      });
    };
    const method = lb.string('lb-method');
    if (method !== undefined && REFUSED_METHODS[lb.kind]?.includes(method)) {
      // A pool that exists only keeps its method.
      refuse('lb-method', `the method ${quote(method)}`, lb.installed.declared && !isLive(lb.service));
    }
    if (lb.kind !== 'ovn') return;
    const forced = forcedProtocol(lb);
    if (forced) refuse(forced.by, `${forced.protocol} listeners`, true);
    if (proxyVersion(lb) !== undefined) refuse('proxy-protocol', 'PROXY pools', true);
  },
};
