import type { Rule } from '../../../../model/finding.js';
import { count, figure, printable, series } from '../../../../model/text.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { isCcm } from '../../settings.js';
import { takesGroups } from '../node-groups.js';
import { QUOTAS_SOURCE, targetUsage, type TargetUsage } from '../quotas.js';
import { GROUPS, SELECTOR } from '../selection.js';

const WARN_FROM = 0.8;

const SCOPES: Partial<Record<TargetUsage['quota'], string>> = {
  nlbTargetsPerZone: 'for each zone',
  nlbTargets: 'for the whole NLB',
  nlbCrossZoneTargets: 'for the whole NLB with cross-zone load balancing on',
  targetsPerTargetGroup: 'for each target group',
  classicInstances: 'for a Classic load balancer',
};

const shareOf = ({ used, limit }: TargetUsage): number => used / limit;

function sumOf({ nodes, zone, ports, used, limit, quota }: TargetUsage): string {
  const where = zone === undefined ? '' : ` in ${printable(zone)}`;
  const times = ports === undefined ? '' : ` x ${count(ports, 'port')}`;
  return `${count(nodes, 'node')}${where}${times} = ${count(used, 'target')}; the quota is ${figure(limit)} ${SCOPES[quota] ?? ''}`;
}

function remedyOf({ nodes, zone, ports, limit, quota }: TargetUsage, lb: LoadBalancer): string {
  const key = lb.key(lb.context.config.nodeGroups?.enabled && takesGroups(lb) ? GROUPS : SELECTOR);
  const portsThatFit = Math.floor(limit / nodes);
  const ways = [
    `Select at most ${count(Math.floor(limit / (ports ?? 1)), 'node')}${zone === undefined ? '' : ' in each zone'} with ${key}`,
    ports !== undefined && portsThatFit > 0 && portsThatFit < ports && `keep to ${count(portsThatFit, 'port')}`,
    quota === 'nlbCrossZoneTargets' && 'turn cross-zone load balancing off',
    !isCcm(lb) && `set ${lb.key('nlb-target-type')} to "ip"`,
    `have AWS raise the quota and state it as quotas.${quota} in the config`,
  ];
  return `${series(
    ways.filter((way) => way !== false),
    'or',
  )}.`;
}

export const targetQuota: Rule<LoadBalancer> = {
  id: 'aws/target-quota',
  summary: 'Nodes times ports pass a quota on targets. A warning from 80% of it.',
  source: QUOTAS_SOURCE,
  check(lb, report) {
    let worst: TargetUsage | undefined;
    for (const usage of targetUsage(lb)) if (!worst || shareOf(usage) > shareOf(worst)) worst = usage;
    if (!worst || shareOf(worst) < WARN_FROM) return;
    const over = worst.used > worst.limit;
    report({
      severity: over ? 'error' : 'warning',
      path: ['spec', 'ports'],
      cause: '',
      size: shareOf(worst),
      message: over
        ? `${sumOf(worst)}. AWS refuses with TooManyTargets, and ${lb.controller.name} retries for ever.`
        : `${sumOf(worst)}. That is ${Math.floor(100 * shareOf(worst))}% of it; past it, AWS refuses new nodes with TooManyTargets.`,
      remedy: remedyOf(worst, lb),
      effect: over ? 'refused-by-cloud' : undefined,
    });
  },
};
