import { parseBool } from '../../../grammar/go.js';
import { sizeOf, zoneOf, type NodeSet } from '../../../model/nodes.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Usage } from '../../../service/provider.js';
import { requestedRanges } from '../../../service/source-ranges.js';
import { pairsOf } from '../keys.js';
import { listenersOf } from '../listeners.js';
import { groupsOf } from '../security-groups.js';
import { isCcm, isLbc } from '../settings.js';
import { selectionOf } from './selection.js';

/** Neither controller checks one of these before it calls AWS. */
export const quotas = {
  nlbTargetsPerZone: { limit: 500, summary: 'AWS: targets per Availability Zone per Network Load Balancer.' },
  nlbTargets: { limit: 3000, summary: 'AWS: targets per Network Load Balancer.' },
  nlbCrossZoneTargets: { limit: 500, summary: 'AWS: targets per Network Load Balancer with cross-zone balancing on.' },
  targetsPerTargetGroup: { limit: 1000, summary: 'AWS: targets per target group.' },
  classicInstances: { limit: 1000, summary: 'AWS: registered instances per Classic load balancer.' },
  classicListeners: { limit: 100, summary: 'AWS: listeners per Classic load balancer.' },
  nlbCertificates: { limit: 25, summary: 'AWS: certificates per Network Load Balancer, besides the default one.' },
  securityGroups: { limit: 5, summary: 'AWS: security groups per network interface, and so per load balancer.' },
  securityGroupRules: { limit: 60, summary: 'AWS: inbound rules per security group, for each IP family.' },
};

export const QUOTAS_SOURCE =
  'https://docs.aws.amazon.com/elasticloadbalancing/latest/network/load-balancer-limits.html';

export const isStated = (lb: LoadBalancer, quota: keyof typeof quotas): boolean =>
  lb.context.config.quotas?.[quota] !== undefined;

/** AWS does not raise this one. */
const NLB_LISTENERS = 50;

export interface TargetUsage extends Usage {
  readonly quota: keyof typeof quotas;
  readonly nodes: number;
  /** Each port of an NLB has a target group, and a node counts once in each. Undefined where ports do not multiply. */
  readonly ports: number | undefined;
  readonly zone: string | undefined;
}

const tallies = new WeakMap<readonly NodeSet[], { total: number; zones: [zone: string, nodes: number][] }>();

/** A list of targets lives until a Node changes, and so does its tally. */
function tally(targets: readonly NodeSet[]): { total: number; zones: [zone: string, nodes: number][] } {
  let result = tallies.get(targets);
  if (!result) {
    const zones = new Map<string, number>();
    for (const { labels, names } of targets) zones.set(zoneOf(labels), (zones.get(zoneOf(labels)) ?? 0) + names.size);
    zones.delete('');
    result = { total: sizeOf(targets), zones: [...zones].sort(([a], [b]) => (a < b ? -1 : 1)) };
    tallies.set(targets, result);
  }
  return result;
}

const isCrossZone = (lb: LoadBalancer): boolean =>
  lb.bool('cross-zone-load-balancing-enabled') ??
  parseBool(pairsOf(lb, 'attributes').get('load_balancing.cross_zone.enabled') ?? '') === true;

export function targetUsage(lb: LoadBalancer): TargetUsage[] {
  const targets = lb.derive(selectionOf)?.targets;
  if (!targets) return [];
  const { total, zones } = tally(targets);
  const usage = (
    quota: TargetUsage['quota'],
    what: string,
    nodes: number,
    ports?: number,
    zone?: string,
  ): TargetUsage => ({
    quota,
    what,
    nodes,
    ports,
    zone,
    used: nodes * (ports ?? 1),
    limit: lb.quota(quota),
  });
  if (lb.kind === 'classic') return [usage('classicInstances', 'instances', total)];
  const ports = listenersOf(lb).length;
  return [
    ...zones.map(([zone, nodes]) => usage('nlbTargetsPerZone', `targets in ${zone}`, nodes, ports, zone)),
    isCrossZone(lb)
      ? usage('nlbCrossZoneTargets', 'targets with cross-zone on', total, ports)
      : usage('nlbTargets', 'targets', total, ports),
    usage('targetsPerTargetGroup', 'targets in each target group', total),
  ];
}

export const listenerUsage = (lb: LoadBalancer): Usage => ({
  what: 'listeners',
  used: listenersOf(lb).length,
  limit: lb.kind === 'classic' ? lb.quota('classicListeners') : NLB_LISTENERS,
});

export interface RuleUsage extends Usage {
  readonly ports: number;
  /** Ranges of the larger IP family, and prefix lists. */
  readonly sources: number;
  /** One rule for each range, for path MTU discovery. */
  readonly icmpRules: number;
  /** The rules go on the nodes' security group, which every such Service shares. */
  readonly shared: boolean;
}

/**
 * cloud-provider-aws createSecurityGroupRules and updateInstanceSecurityGroupsForNLB; aws-load-balancer-controller
 * buildManagedSecurityGroupIngressPermissions. It is a floor: a prefix list weighs as much as its maximum size, and
 * the nodes' group has other rules too.
 */
export function ruleUsage(lb: LoadBalancer): RuleUsage | undefined {
  const shared = isCcm(lb) && lb.kind === 'nlb' && !lb.settings.disableSecurityGroupIngress;
  if (!shared && !((isCcm(lb) || isLbc(lb)) && groupsOf(lb) === 'managed')) return undefined;
  const distinct = [...new Set(requestedRanges(lb.service).ranges)];
  const ipv6 = distinct.filter((range) => range.includes(':')).length;
  const prefixLists = lb.list('security-group-prefix-lists');
  const ranges = Math.max(ipv6, distinct.length - ipv6, prefixLists ? 0 : 1);
  const ports = isCcm(lb) ? listenersOf(lb).length : lb.service.ports.length;
  const sources = ranges + new Set(prefixLists).size;
  const icmpRules = isCcm(lb) || lb.string('enable-icmp-for-path-mtu-discovery') === 'on' ? ranges : 0;
  const limit = lb.quota('securityGroupRules');
  return { what: 'security group rules', used: ports * sources + icmpRules, limit, ports, sources, icmpRules, shared };
}

export function usageOf(lb: LoadBalancer): Usage[] {
  const rules = ruleUsage(lb);
  return [...targetUsage(lb), listenerUsage(lb), ...(rules ? [rules] : [])].map(({ what, used, limit }) => ({
    what,
    used,
    limit,
  }));
}
