import { asStrings } from '../../model/object.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import type { Listener } from '../../service/provider.js';
import type { Port, Service } from '../../service/service.js';
import { INTERNAL_SUBNET, SUBNET, TIER } from './names.js';
import { isIngressGce } from './settings.js';

/** The most ports that one forwarding rule can list. */
const MOST_LISTED = 5;

/** `maybe`: a manifest prefers dual stack, and the cluster decides. A cluster's own family is taken to be IPv4. */
export function hasFamily(service: Service, family: string): 'yes' | 'maybe' | 'no' {
  const { ipFamilies, ipFamilyPolicy } = service;
  if (ipFamilies.length === 0 ? family === 'IPv4' : ipFamilies.includes(family)) return 'yes';
  const allocated = ipFamilies.length > 0 && asStrings(service.spec.clusterIPs).length > 0;
  if (allocated || ipFamilyPolicy === 'SingleStack') return 'no';
  return ipFamilyPolicy === 'RequireDualStack' ? 'yes' : 'maybe';
}

export const tierOf = (lb: LoadBalancer): string => lb.string(TIER) ?? 'Premium';

/** GetInternalLoadBalancerAnnotationSubnet: on ingress-gce the newer key wins by being present, even when empty. */
export const subnetKeyOf = (lb: LoadBalancer): string =>
  lb.find(SUBNET)?.status === 'read' ? SUBNET : INTERNAL_SUBNET;

/** buildExpectedIPv6ForwardingRule: an external IPv6 address has one rule, which takes two protocols only as L3. */
function mixesProtocols(lb: LoadBalancer, family: string): boolean {
  if (!isIngressGce(lb) || !lb.settings.mixedProtocol) return false;
  return family === 'IPv4' || lb.kind === 'internal' || lb.settings.l3ForwardingRules === true;
}

const widestFamily = ({ service }: LoadBalancer): string => (hasFamily(service, 'IPv4') === 'no' ? 'IPv6' : 'IPv4');

/** utils.GetProtocol: without mixed protocols, the first port's protocol stands for all. */
export function servedPorts(lb: LoadBalancer, family = widestFamily(lb)): readonly Port[] {
  const { ports } = lb.service;
  if (lb.kind === 'standalone') return ports;
  const mixed = mixesProtocols(lb, family);
  return ports.filter(({ protocol }) => (mixed ? protocol !== 'SCTP' : protocol === ports[0]?.protocol));
}

export const listeners = (lb: LoadBalancer): Listener[] =>
  servedPorts(lb).map(({ port, protocol }) => ({ port, protocol, tls: false }));

function spansOf(lb: LoadBalancer, ports: readonly Port[], listable: boolean): string[] {
  const protocol = ports[0]?.protocol ?? 'TCP';
  const numbers = ports.map(({ port }) => port).sort((a, b) => a - b);
  if (listable && ports.length <= MOST_LISTED) return numbers.map((port) => `${protocol}/${port}`);
  const [low, high] = lb.kind === 'internal' ? [1, 65535] : [numbers[0], numbers.at(-1)];
  return [`${protocol}/${low ?? 0}${low === high ? '' : `-${high ?? 0}`}`];
}

/**
 * What the forwarding rules occupy on their address, as `TCP/80` or `TCP/80-443`. An internal rule lists up to five
 * ports and beyond that takes all; an external one takes the range from the lowest to the highest.
 */
export function forwardedSpans(lb: LoadBalancer): string[] {
  const { ports } = lb.service;
  const settings = isIngressGce(lb) ? lb.settings : undefined;
  const byProtocol = mixesProtocols(lb, widestFamily(lb))
    ? ['TCP', 'UDP'].map((name) => ports.filter(({ protocol }) => protocol === name))
    : [];
  if (byProtocol.length === 0 || byProtocol.some(({ length }) => length === 0))
    return spansOf(lb, ports, lb.kind === 'internal' || Boolean(settings?.discretePortForwarding));
  if (lb.kind !== 'internal' && settings?.l3ForwardingRules) return ['L3_DEFAULT/1-65535'];
  return byProtocol.flatMap((each) => spansOf(lb, each, lb.kind !== 'internal'));
}
