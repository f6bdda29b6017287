import { parseBool } from '../../grammar/go.js';
import type { Severity } from '../../model/finding.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import { requestedRanges, restricts } from '../../service/source-ranges.js';
import { parseCcmMap } from './grammars.js';
import { pairsOf, PREFIX } from './keys.js';
import { listenersOf } from './listeners.js';
import { isCcm, isLbc, type CcmSettings, type LbcSettings } from './settings.js';
import { liveService } from './stored.js';
import { checksKubeProxy, checksLocalEndpoints, PRESERVE_CLIENT_IP, preservesClientIP } from './target-groups.js';

/** Whose security group the load balancer has: one that the controller writes, the user's own, or none. */
export type Groups = 'managed' | 'own' | 'none';

const namesGroups = (lb: LoadBalancer): boolean => Boolean(lb.list('security-groups')?.length);

/** No release takes `security-groups` for an NLB yet; cloud-provider-aws does from the commit after 1.36. */
export const ccmTakesNlbGroups = (lb: LoadBalancer): boolean =>
  lb.installed.version !== undefined && lb.atLeast('1.37.0');

/** cloud-provider-aws buildELBSecurityGroupList and ensureNLBSecurityGroup */
function ccmGroups(lb: LoadBalancer<CcmSettings>): Groups {
  if (lb.kind === 'classic') return namesGroups(lb) || lb.settings.elbSecurityGroup ? 'own' : 'managed';
  if (!lb.settings.managedNlbSecurityGroup) return 'none';
  return namesGroups(lb) && ccmTakesNlbGroups(lb) ? 'own' : 'managed';
}

const asksForNoGroups = (lb: LoadBalancer<LbcSettings>): boolean =>
  lb.bool('disable-nlb-sg') === true || !lb.settings.nlbSecurityGroup || !lb.atLeast('2.6.0');

/** aws-load-balancer-controller buildLoadBalancerSecurityGroups: an NLB made without groups never gains any. */
function lbcGroups(lb: LoadBalancer<LbcSettings>): Groups {
  const madeWithout = parseBool(liveService(lb)?.annotation(`${PREFIX}disable-nlb-sg`) ?? '') && lb.atLeast('2.14.0');
  if (madeWithout || asksForNoGroups(lb)) return 'none';
  return namesGroups(lb) ? 'own' : 'managed';
}

export function groupsOf(lb: LoadBalancer): Groups {
  if (isCcm(lb)) return ccmGroups(lb);
  if (isLbc(lb)) return lbcGroups(lb);
  return namesGroups(lb) ? 'own' : 'managed';
}

/** Why the source ranges keep nobody out. */
export interface Gap {
  readonly severity: Severity;
  /** Completes "… has no effect: …". */
  readonly because: string;
  readonly remedy: string;
}

function ownGroupsGap(lb: LoadBalancer): Gap {
  const named = namesGroups(lb);
  return {
    severity: 'error',
    because: `with ${named ? lb.label('security-groups') : 'ElbSecurityGroup in its cloud-config'}, ${lb.controller.name} creates no security group, and it writes ranges only into its own`,
    remedy: named
      ? `Put the ranges in your security groups and remove them here, or remove ${lb.key('security-groups')}.`
      : 'Put the ranges in that security group, and remove them here.',
  };
}

/** The CCM never resets an attribute, and replaces a target group only for a new kind of health check. */
function keepsHidingClients(lb: LoadBalancer): boolean {
  const live = liveService(lb);
  const stored = parseCcmMap(live?.annotation(`${PREFIX}target-group-attributes`) ?? '');
  if (!live || stored.get(PRESERVE_CLIENT_IP) !== 'false') return false;
  return (
    !pairsOf(lb, 'target-group-attributes').has(PRESERVE_CLIENT_IP) &&
    live.externalTrafficPolicy === lb.service.externalTrafficPolicy &&
    ['healthcheck-interval', 'healthcheck-protocol'].every((name) => live.annotation(PREFIX + name) === lb.text(name))
  );
}

/** updateInstanceSecurityGroupsForNLB: an NLB with no group of its own is filtered on the nodes, by client address. */
function ccmNlbGap(lb: LoadBalancer<CcmSettings>): Gap | undefined {
  const certain = lb.installed.declared;
  if (lb.settings.disableSecurityGroupIngress) {
    return {
      severity: certain ? 'error' : 'warning',
      because: "the AWS CCM has DisableSecurityGroupIngress, so it writes no rule on the nodes' security group",
      remedy: "Put the ranges in the nodes' security group yourself, and remove them here.",
    };
  }
  const remedy = `Write ${PRESERVE_CLIENT_IP}=true in ${lb.key('target-group-attributes')}.`;
  if (listenersOf(lb).every((listener) => preservesClientIP(lb, listener))) {
    const because = `the AWS CCM filters on the nodes, and the live target groups keep ${PRESERVE_CLIENT_IP}=false`;
    return keepsHidingClients(lb) ? { severity: 'warning', because, remedy } : undefined;
  }
  const healthPort = lb.value('healthcheck-port') ?? (checksLocalEndpoints(lb) ? undefined : 'traffic-port');
  const opened =
    !checksKubeProxy(lb) &&
    (healthPort === 'traffic-port' || lb.service.ports.some(({ nodePort }) => nodePort && nodePort === healthPort));
  return {
    severity: opened && certain && groupsOf(lb) === 'none' ? 'error' : 'warning',
    because: `the AWS CCM filters on the nodes, which with ${PRESERVE_CLIENT_IP}=false see only the NLB's address${opened ? ', and its health check rule lets that in' : ', so all clients are let in or none'}`,
    remedy,
  };
}

/** buildTargetGroupBindingNetworkingLegacy: with no group on the NLB, only the targets' groups can filter. */
function lbcGap(lb: LoadBalancer<LbcSettings>): Gap | undefined {
  const severity = asksForNoGroups(lb) ? 'error' : 'warning';
  const noGroup = `the NLB has no security group${lb.bool('disable-nlb-sg') ? ` (${lb.label('disable-nlb-sg')})` : ''}`;
  const backendRules = 'manage-backend-security-group-rules';
  if (lb.bool(backendRules) === false) {
    return {
      severity,
      because: `${noGroup}, and with ${lb.label(backendRules)} false no rule is written for the targets either`,
      remedy: `Remove ${lb.key(backendRules)}, or put the ranges in the targets' security group and remove them here.`,
    };
  }
  const open = listenersOf(lb).find((listener) => !preservesClientIP(lb, listener));
  return (
    open && {
      severity,
      because: `${noGroup}, and the targets of port ${open.port} do not see client addresses`,
      remedy: `Add ${PRESERVE_CLIENT_IP}=true to ${lb.key('target-group-attributes')}, or use an NLB with security groups.`,
    }
  );
}

export function gapOf(lb: LoadBalancer): Gap | undefined {
  const groups = groupsOf(lb);
  if (groups === 'managed') return undefined;
  if (isCcm(lb) && lb.kind === 'nlb') return ccmNlbGap(lb);
  return isLbc(lb) && groups === 'none' ? lbcGap(lb) : ownGroupsGap(lb);
}

/** The ranges and prefix lists that are enforced on every port. */
export function enforcedRanges(lb: LoadBalancer): readonly string[] {
  if (gapOf(lb)) return [];
  const prefixLists = groupsOf(lb) === 'managed' ? (lb.list('security-group-prefix-lists') ?? []) : [];
  const ranges = [...requestedRanges(lb.service).ranges, ...prefixLists];
  return restricts(ranges) ? ranges : [];
}
