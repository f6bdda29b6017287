import type { Claim } from '../../model/claims.js';
import type { Path } from '../../model/finding.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import { forwardedSpans, hasFamily } from './frontend.js';
import { isResourceName } from './grammars.js';
import { ADDRESSES, IP_PATH } from './names.js';
import { isIngressGce } from './settings.js';

/** ipAddressFromAnnotation cuts the list to this length before it skips empty items. */
export const MOST_ADDRESSES = 2;

/** The items of the annotation that can name a reserved address. */
export const addressNames = (lb: LoadBalancer): string[] =>
  lb.list(ADDRESSES)?.slice(0, MOST_ADDRESSES).filter(isResourceName) ?? [];

/** ingress-gce uses the field only for an IPv4 forwarding rule of its own making (IPv4ToUse). */
export const readsField = (lb: LoadBalancer): boolean =>
  !isIngressGce(lb) || (lb.kind !== 'standalone' && hasFamily(lb.service, 'IPv4') !== 'no');

export interface StaticAddress {
  /** Addresses, or names of reserved ones. */
  readonly values: readonly string[];
  readonly path: Path;
  readonly label: string;
}

/** The static address that the owner goes by: the annotation wins over the field. */
export function staticAddress(lb: LoadBalancer): StaticAddress | undefined {
  const names = addressNames(lb);
  if (names.length > 0) return { values: names, path: lb.path(ADDRESSES), label: lb.label(ADDRESSES) };
  const { loadBalancerIP } = lb.service;
  if (loadBalancerIP === undefined || !readsField(lb)) return undefined;
  return { values: [loadBalancerIP], path: IP_PATH, label: 'spec.loadBalancerIP' };
}

/** The update names a static address that the Service neither named nor had. */
export function asksForNewAddress(before: LoadBalancer, after: LoadBalancer): boolean {
  const had = [...(before.derive(staticAddress)?.values ?? []), ...before.service.ingress];
  return after.derive(staticAddress)?.values.some((value) => !had.includes(value)) ?? false;
}

export const claimKey = (address: string): string => `gcp address ${address}`;

/** A Service also holds the address in its status, which another may ask for by number. */
export function claims(lb: LoadBalancer): (Claim & { readonly path: Path })[] {
  if (lb.kind === 'standalone') return [];
  const asked = lb.derive(staticAddress);
  const held = asked?.path === IP_PATH ? [] : lb.service.ingress;
  return [...new Set([...(asked?.values ?? []), ...held])].map((address) => ({
    key: claimKey(address),
    ports: lb.derive(forwardedSpans),
    path: asked?.path ?? IP_PATH,
  }));
}
