import type { Rule } from '../../../../model/finding.js';
import { count, figure, printable, series } from '../../../../model/text.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { isCcm } from '../../settings.js';
import { takesGroups } from '../node-groups.js';
import { QUOTAS_SOURCE, targetUsage, type TargetUsage } from '../quotas.js';
import { GROUPS, SELECTOR } from '../selection.js';

const WARN_PERCENT = 80;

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

/** The most targets that a remedy may leave under a limit. */
type Room = (limit: number) => number;

const withinQuota: Room = (limit) => limit;
const belowWarning: Room = (limit) => Math.ceil((limit * WARN_PERCENT) / 100) - 1;

/** A cap for each zone, one for the whole, or both where the first alone leaves too many. */
function nodeCaps(exceeded: readonly TargetUsage[], room: Room): string {
  const cap = ({ limit, ports }: TargetUsage): number => Math.floor(room(limit) / (ports ?? 1));
  const zones = exceeded.filter(({ zone }) => zone !== undefined);
  const dropped = zones.reduce((sum, zone) => sum + zone.nodes - cap(zone), 0);
  const wholes = exceeded.filter((usage) => usage.zone === undefined && usage.nodes - dropped > cap(usage));
  const inAll = Math.min(...wholes.map(cap));
  if (!zones[0] || inAll <= cap(zones[0])) return count(inAll, 'node');
  return `${count(cap(zones[0]), 'node')} in each zone${wholes.length > 0 ? ` and ${figure(inAll)} in all` : ''}`;
}

/** Each way is enough by itself, for every quota at once. */
function remedyOf(usages: readonly TargetUsage[], room: Room, lb: LoadBalancer): string {
  const key = lb.key(lb.context.config.nodeGroups?.enabled && takesGroups(lb) ? GROUPS : SELECTOR);
  const exceeded = usages.filter(({ used, limit }) => used > room(limit));
  const portsThatFit = Math.min(
    ...exceeded.map(({ limit, nodes, ports }) => (ports === undefined ? 0 : Math.floor(room(limit) / nodes))),
  );
  const quotas = [...new Set(exceeded.map(({ quota }) => `quotas.${quota}`))];
  const ways = [
    `Select at most ${nodeCaps(exceeded, room)} with ${key}`,
    portsThatFit > 0 && `keep to ${count(portsThatFit, 'port')}`,
    exceeded.every(({ quota, used }) => quota === 'nlbCrossZoneTargets' && used <= room(lb.quota('nlbTargets'))) &&
      'turn cross-zone load balancing off',
    !isCcm(lb) && `set ${lb.key('nlb-target-type')} to "ip"`,
    `have AWS raise the ${quotas.length > 1 ? 'quotas and state them' : 'quota and state it'} as ${series(quotas, 'and')} in the config`,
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
    const usages = targetUsage(lb);
    let worst: TargetUsage | undefined;
    for (const usage of usages) if (!worst || shareOf(usage) > shareOf(worst)) worst = usage;
    if (!worst || worst.used <= belowWarning(worst.limit)) return;
    const over = worst.used > worst.limit;
    report({
      severity: over ? 'error' : 'warning',
      path: ['spec', 'ports'],
      cause: '',
      size: shareOf(worst),
      message: over
        ? `${sumOf(worst)}. AWS refuses with TooManyTargets, and ${lb.controller.name} retries for ever.`
        : `${sumOf(worst)}. That is ${Math.floor(100 * shareOf(worst))}% of it; past it, AWS refuses new nodes with TooManyTargets.`,
      remedy: remedyOf(usages, over ? withinQuota : belowWarning, lb),
      effect: over ? 'refused-by-cloud' : undefined,
    });
  },
};
