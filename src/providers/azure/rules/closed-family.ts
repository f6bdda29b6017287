import { SOURCE_RANGES_PATH } from '../../../service/source-ranges.js';
import { accessOf, admitsVirtualNetwork, DENY_ALL, SERVICE_TAGS, writesSecurityRules } from '../access.js';
import { familiesOf } from '../frontend.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const closedFamily: AzureRule = {
  id: 'azure/closed-family',
  summary:
    'The source ranges have none of an IP family that the Service has, so nobody reaches that frontend or, if it is internal, nobody is kept out.',
  source: `${UPSTREAM}/loadbalancer/accesscontrol.go PatchSecurityGroup`,
  check(lb, report) {
    const { ranges, fromKeys } = lb.derive(accessOf);
    if (ranges.length === 0 || lb.has(SERVICE_TAGS) || !writesSecurityRules(lb)) return;
    const [name] = fromKeys.keys();
    const open = admitsVirtualNetwork(lb);
    for (const family of lb.derive(familiesOf)) {
      if (ranges.some((range) => range.family === family)) continue;
      report({
        severity: 'warning',
        path: name === undefined ? SOURCE_RANGES_PATH : lb.path(name),
        cause: family,
        message: `${name === undefined ? 'spec.loadBalancerSourceRanges' : lb.label(name)} has no ${family} range, so the security group admits ${open ? 'the whole virtual network' : 'no client'} to the ${family} frontend.`,
        remedy: `Add an ${family} range; ${family === 'IPv4' ? '0.0.0.0/0' : '::/0'} admits all.${open ? ` To keep out the rest, set ${lb.key(DENY_ALL)} to "true".` : ''}`,
      });
    }
  },
};
