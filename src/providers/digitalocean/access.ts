/** Who can reach the load balancer, and which nodes it reaches. */
import { parseAddress, parseCidr } from '../../grammar/address.js';
import { invalid, type Parser } from '../../grammar/spec.js';
import type { NodeSet } from '../../model/nodes.js';
import { selectNodes, servesLoadBalancers } from '../../service/eligible-nodes.js';
import type { Exposure } from '../../service/provider.js';
import { Service } from '../../service/service.js';
import { isLive, observedExposure } from '../../service/status.js';
import { leavesLoadBalancer } from './identity.js';
import type { Ocean } from './settings.js';

export const asksInternal = (lb: Ocean): boolean => lb.string('network') === 'INTERNAL';

/** The network is fixed at creation, so an address in the status outranks the annotation. */
export function exposure(lb: Ocean): Exposure {
  const { old, manifest } = lb.context;
  if (old && leavesLoadBalancer(lb.service, new Service(old, manifest))) return 'unknown';
  return (
    observedExposure(lb.service) ?? (lb.isInvalid('network') ? 'unknown' : asksInternal(lb) ? 'private' : 'public')
  );
}

export const readsRangeField = (lb: Ocean): boolean => lb.atLeast('0.1.52');

/** buildFirewall */
export function sourceRanges(lb: Ocean): readonly string[] {
  const field = readsRangeField(lb) ? lb.service.loadBalancerSourceRanges : [];
  if (field.length > 0) return field.map((range) => range.trim());
  return (lb.list('allow-rules') ?? []).map((rule) => rule.slice(rule.indexOf(':') + 1));
}

const expected = 'ip:<address> or cidr:<range>';

export const firewallRule: Parser = {
  expected,
  parse(text) {
    const parsed = text.startsWith('ip:')
      ? parseAddress(text.slice(3))
      : text.startsWith('cidr:') && parseCidr(text.slice(5));
    return parsed ? text : invalid(text, expected);
  },
};

/** The families of a node's public addresses; undefined until the controller has initialised the node. */
export const publicFamilies = (nodes: NodeSet): readonly string[] | undefined =>
  nodes.providerID === '' ? undefined : nodes.externalFamilies;

/** False when REGIONAL_NETWORK is only the default of a release that we suppose. */
export const isSurelyNetwork = (lb: Ocean): boolean =>
  lb.installed.declared || lb.installed.version !== undefined || lb.has('type') || isLive(lb.service);

/** filterAndClassifyNodes. An external REGIONAL_NETWORK load balancer reaches nodes by their public addresses. */
export function targetsOf(lb: Ocean, kind: string): readonly NodeSet[] | undefined {
  const internal = asksInternal(lb);
  if (kind === 'unknown' && !internal) return undefined;
  return selectNodes(lb, internal ? 'internal' : kind, (nodes) => {
    const families = publicFamilies(nodes);
    const reachable =
      internal || !families || families.includes('IPv4') || (families.length === 0 && kind === 'regional');
    return reachable && servesLoadBalancers(nodes);
  });
}
