import type { Family } from '../../grammar/address.js';
import type { Port } from '../../service/service.js';
import { isStandard, type AzureLb } from './settings.js';

export const INTERNAL = 'azure-load-balancer-internal';
export const SUBNET = 'azure-load-balancer-internal-subnet';
export const HA_PORTS = 'azure-load-balancer-enable-high-availability-ports';
export const NO_FLOATING_IP = 'azure-disable-load-balancer-floating-ip';
export const DNS_LABEL = 'azure-dns-label-name';
export const PLS_CREATE = 'azure-pls-create';
export const PLS_GROUP = 'azure-pls-resource-group';
export const PLS_NAME = 'azure-pls-name';

export const BOTH: readonly Family[] = ['IPv4', 'IPv6'];

export const isInternal = (lb: AzureLb): boolean => lb.kind === 'internal';

export const isGateway = (lb: AzureLb): boolean => lb.kind === 'gateway';

/** getIPFamiliesEnabled: one frontend for each. A manifest that names none is taken to be IPv4. */
export function familiesOf({ service }: AzureLb): readonly Family[] {
  if (service.ipFamilyPolicy === 'RequireDualStack') return BOTH;
  const { ipFamilies } = service;
  return ipFamilies.length === 0 ? ['IPv4'] : BOTH.filter((family) => ipFamilies.includes(family));
}

/** Both families, where only the cluster will decide on the second. */
export const possibleFamilies = (lb: AzureLb): readonly Family[] =>
  lb.service.ipFamilyPolicy === 'PreferDualStack' && !lb.service.spec.clusterIPs ? BOTH : lb.derive(familiesOf);

const saysTrue = (lb: AzureLb, name: string): boolean => lb.find(name)?.text.toLowerCase() === 'true';

/** IsK8sServiceUsingInternalLoadBalancer ignores case, so "True" puts internal rules on a public frontend. */
export const hasInternalRules = (lb: AzureLb): boolean => !isGateway(lb) && saysTrue(lb, INTERNAL);

/** getExpectedLBRules: one rule then stands for all ports. */
export const usesHaPorts = (lb: AzureLb): boolean => saysTrue(lb, HA_PORTS) && hasInternalRules(lb) && isStandard(lb);

export const isFloatingIpOff = (lb: AzureLb): boolean => lb.bool(NO_FLOATING_IP) === true;

export const hasPrivateLink = (lb: AzureLb): boolean => lb.bool(PLS_CREATE) === true && !isGateway(lb);

/** getInternalSubnet. Undefined stands for the nodes' subnet. */
export function subnetOf(lb: AzureLb): string | undefined {
  const text = lb.text(SUBNET);
  return text?.trim() ? text : undefined;
}

/** The per-port annotations that the controller reads, by name, so that a Service with none costs no look-ups. */
const perPortNames = (lb: AzureLb): ReadonlySet<string> =>
  new Set(
    lb.annotations.filter(({ match, value }) => match.params.port && value !== undefined).map(({ name }) => name),
  );

/** The name of a per-port annotation, if the Service has it. */
export function portKey(lb: AzureLb, port: number, suffix: string): string | undefined {
  const names = lb.derive(perPortNames);
  const name = names.size > 0 ? `port_${port}_${suffix}` : '';
  return names.has(name) ? name : undefined;
}

export function isPortSwitchOn(lb: AzureLb, port: number, suffix: 'no_lb_rule' | 'no_probe_rule'): boolean {
  const name = portKey(lb, port, suffix);
  return name !== undefined && lb.bool(name) === true;
}

/** getExpectedLBRules: the ports that get a rule of their own. */
export function rulePorts(lb: AzureLb): readonly Port[] {
  if (isGateway(lb)) return lb.service.ports;
  return usesHaPorts(lb) ? [] : lb.service.ports.filter(({ port }) => !isPortSwitchOn(lb, port, 'no_lb_rule'));
}
