import { SOURCE_RANGES_PATH } from '../../../service/source-ranges.js';
import { accessOf, SERVICE_TAGS, writesSecurityRules } from '../access.js';
import { familiesOf, isInternal } from '../frontend.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const closedFamily: AzureRule = {
  id: 'azure/closed-family',
  summary: 'The source ranges have none of an IP family that the Service has, so nobody reaches that frontend.',
  source: `${UPSTREAM}/loadbalancer/accesscontrol.go PatchSecurityGroup`,
  check(lb, report) {
    const { ranges, fromKeys } = lb.derive(accessOf);
    if (ranges.length === 0 || isInternal(lb) || lb.has(SERVICE_TAGS) || !writesSecurityRules(lb)) return;
    const [name] = fromKeys.keys();
    for (const family of lb.derive(familiesOf)) {
      if (ranges.some((range) => range.family === family)) continue;
      report({
        severity: 'warning',
        path: name === undefined ? SOURCE_RANGES_PATH : lb.path(name),
        cause: family,
        message: `${name === undefined ? 'spec.loadBalancerSourceRanges' : lb.label(name)} has no ${family} range, so the security group admits no client to the ${family} frontend.`,
        remedy: `Add an ${family} range; ${family === 'IPv4' ? '0.0.0.0/0' : '::/0'} admits all.`,
      });
    }
  },
};
