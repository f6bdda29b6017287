import { sizeOf, type NodeSet } from '../../model/nodes.js';
import { capitalise } from '../../model/text.js';
import { selectNodes, servesLoadBalancers } from '../../service/eligible-nodes.js';
import type { Usage } from '../../service/provider.js';
import { isLive } from '../../service/status.js';
import { isManaged, listeners, orDefault } from './build.js';
import type { Term } from './selector.js';
import type { Hcloud } from './settings.js';

/** The controller gets these from the API at run time, so the config can restate them. */
const TYPES = {
  lb11: { targets: 25, ports: 5, certificates: 10 },
  lb21: { targets: 75, ports: 15, certificates: 25 },
  lb31: { targets: 150, ports: 30, certificates: 50 },
};

export const quotaName = (type: string, what: string): string => `${type}${capitalise(what)}`;

export const quotas = Object.fromEntries(
  Object.entries(TYPES).flatMap(([type, limits]) =>
    Object.entries(limits).map(([what, limit]) => [
      quotaName(type, what),
      { limit, summary: `Hetzner: ${what} per ${type}.` },
    ]),
  ),
);

/** providerid.ToServerID skips any other node. One with no id yet is about to get it. */
const HETZNER_NODE = /^(?:hcloud:|hrobot:|$)/;

/** hcloud/load_balancers.go matchNodeSelector */
export function targets(lb: Hcloud): readonly NodeSet[] | undefined {
  if (!lb.context.facts.nodes || lb.isInvalid('node-selector')) return undefined;
  const terms = lb.list<Term>('node-selector') ?? [];
  return selectNodes(
    lb,
    lb.text('node-selector') ?? '',
    (nodes) =>
      servesLoadBalancers(nodes) &&
      HETZNER_NODE.test(nodes.providerID) &&
      terms.every((term) => term.matches(nodes.labels)),
    terms.map(({ key }) => key),
  );
}

/** getType and changeType: with no type, a new load balancer is an lb11 and a live one keeps its size. */
export function sizeOfType(lb: Hcloud): { readonly type: string; readonly certain: boolean } | undefined {
  const named = orDefault(lb, 'type', lb.settings.type);
  if (named) return Object.hasOwn(TYPES, named) ? { type: named, certain: true } : undefined;
  if (isLive(lb.service)) return undefined;
  return { type: 'lb11', certain: lb.installed.declared && !lb.context.old && !lb.has('name') };
}

export function usage(lb: Hcloud): Usage[] {
  const size = sizeOfType(lb);
  if (!size) return [];
  const used = {
    ports: listeners(lb).length,
    certificates: isManaged(lb) ? 1 : (lb.list('http-certificates')?.length ?? 0),
    targets: sizeOf(targets(lb) ?? []),
  };
  return Object.entries(used)
    .filter(([, amount]) => amount > 0)
    .map(([what, amount]) => ({ what, used: amount, limit: lb.quota(quotaName(size.type, what)) }));
}
