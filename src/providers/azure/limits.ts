import type { Cidr } from '../../grammar/address.js';
import { sizeOf } from '../../model/nodes.js';
import type { Usage } from '../../service/provider.js';
import { accessOf, SERVICE_TAGS, writesSecurityRules } from './access.js';
import { familiesOf, isGateway, rulePorts, usesHaPorts } from './frontend.js';
import { isStandard, type AzureLb } from './settings.js';
import { targetNodes } from './targets.js';

/** MicrosoftDocs/azure-docs includes/load-balancer-limits.md. The controller checks none of these. */
export function loadBalancerUsage(lb: AzureLb): Usage[] {
  if (isGateway(lb)) return [];
  const perFrontend = usesHaPorts(lb) ? 1 : lb.derive(rulePorts).length;
  const used = perFrontend * lb.derive(familiesOf).length;
  const rules = isStandard(lb)
    ? { what: 'rules on each NIC (ports times IP families)', used, limit: 300 }
    : { what: 'rules on a Basic load balancer (ports times IP families)', used, limit: 250 };
  const targets = targetNodes(lb);
  if (!targets) return [rules];
  const nodes = sizeOf(targets);
  return [
    rules,
    { what: 'nodes in the backend pool', used: nodes, limit: 5000 },
    { what: 'backend IP configurations on one frontend (nodes times ports)', used: nodes * perFrontend, limit: 10_000 },
  ];
}

/** pkg/util/iputil/prefix.go AggregatePrefixes: the count once nested ranges are dropped and halves are joined. */
function mergedCount(ranges: readonly Cidr[]): number {
  const prefixes = ranges.map(({ ip, bits }) =>
    ip
      .toByteArray()
      .map((byte) => byte.toString(2).padStart(8, '0'))
      .join('')
      .slice(0, bits),
  );
  const merged: string[] = [];
  for (let prefix of prefixes.sort()) {
    const last = merged.at(-1);
    if (last !== undefined && prefix.startsWith(last)) continue;
    while (prefix.endsWith('1') && merged.at(-1) === `${prefix.slice(0, -1)}0`) {
      merged.pop();
      prefix = prefix.slice(0, -1);
    }
    merged.push(prefix);
  }
  return merged.length;
}

/** securitygroup/securitygroup.go SecurityGroup: each protocol and family has rules of its own. */
export function securityGroupUsage(lb: AzureLb): Usage[] {
  const { ranges } = lb.derive(accessOf);
  const tags = new Set(lb.list(SERVICE_TAGS)).size;
  if (ranges.length + tags === 0 || !writesSecurityRules(lb)) return [];
  const protocols = new Set(lb.service.ports.map(({ protocol }) => protocol)).size;
  let [sources, rules] = [0, 0];
  for (const family of lb.derive(familiesOf)) {
    const ofFamily = ranges.filter((range) => range.family === family);
    const merged = ofFamily.length > 1 ? mergedCount(ofFamily) : ofFamily.length;
    sources += (tags + merged) * protocols;
    rules += (tags + Math.min(merged, 1)) * protocols;
  }
  return [
    { what: 'security group sources (merged ranges and tags, for each protocol)', used: sources, limit: 4000 },
    { what: 'security group rules', used: rules, limit: 1000 },
  ];
}
