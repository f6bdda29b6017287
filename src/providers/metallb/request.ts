import { parseUnmapped, type Address } from '../../grammar/address.js';
import { invalid, type Parser } from '../../grammar/spec.js';
import type { Path } from '../../model/finding.js';
import { suitsFamilies } from './families.js';
import { holds } from './pools.js';
import type { MetalLb } from './settings.js';

export const ADDRESSES = 'loadBalancerIPs';
export const POOL = 'address-pool';
export const SHARING_KEY = 'allow-shared-ip';
export const OLD_PREFIX = 'metallb.universe.tf/';
export const FIELD_PATH: Path = ['spec', 'loadBalancerIP'];

const expected = 'one IP address, or one IPv4 and one IPv6 address separated by a comma';

/** getDesiredLbIPs, and internal/ipfamily/ipfamily.go ForAddresses */
export const addressPerFamily: Parser = {
  expected,
  parse(text) {
    const addresses = text.split(',', 3).map((item) => parseUnmapped(item.trim()));
    const families = new Set(addresses.map((address) => address?.family));
    return families.size === addresses.length && !families.has(undefined) ? addresses : invalid(text, expected);
  },
};

/** valueForAnnotation: which spelling of a key counts. The new one wins even when it is empty. */
export const spellingOf = (lb: MetalLb, name: string): string =>
  lb.find(name)?.status === 'read' || (lb.atLeast('0.14.9') && !lb.find(OLD_PREFIX + name)) ? name : OLD_PREFIX + name;

export const textOf = (lb: MetalLb, name: string): string | undefined => lb.text(spellingOf(lb, name));

export interface Request {
  readonly label: string;
  readonly path: Path;
  readonly text: string;
  /** Undefined when the request is malformed, or is made in both places. */
  readonly addresses: readonly Address[] | undefined;
}

/** getDesiredLbIPs. The field is neither trimmed nor split. */
export function requestOf(lb: MetalLb): Request | undefined {
  const field = lb.service.loadBalancerIP;
  const name = spellingOf(lb, ADDRESSES);
  const text = lb.text(name);
  if (text !== undefined) {
    const addresses = field === undefined ? lb.list<Address>(name) : undefined;
    return { label: lb.key(name), path: lb.path(name), text, addresses };
  }
  if (field === undefined) return undefined;
  const address = parseUnmapped(field);
  return { label: 'spec.loadBalancerIP', path: FIELD_PATH, text: field, addresses: address && [address] };
}

/** The addresses in the status. */
export const heldBy = (lb: MetalLb): Address[] => lb.service.ingress.flatMap((text) => parseUnmapped(text) ?? []);

/** Equal for the same addresses in any order or spelling. */
export const spell = (addresses: readonly Address[]): string =>
  addresses
    .map(({ ip }) => ip.toString())
    .sort()
    .join(', ');

/** The pool of the address in the status: by the config's pools, or as the controller recorded it. */
export function currentPool(lb: MetalLb): string | undefined {
  const [address] = heldBy(lb);
  const declared = address && lb.settings.pools?.find((pool) => holds(pool, address))?.name;
  return declared ?? lb.text('ip-allocated-from-pool') ?? lb.text(`${OLD_PREFIX}ip-allocated-from-pool`);
}

/** convergeBalancer: the addresses that the Service will have, where its request or its status tells. */
export function addressesOf(lb: MetalLb): readonly Address[] {
  const requested = lb.derive(requestOf)?.addresses;
  if (requested) return requested;
  const wanted = textOf(lb, POOL);
  const held = heldBy(lb);
  const staysInPool = wanted === undefined || wanted === (currentPool(lb) ?? wanted);
  return staysInPool && suitsFamilies(held.length, lb.service) ? held : [];
}
