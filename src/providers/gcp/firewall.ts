import type { Family } from '../../grammar/address.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import { requestedRanges } from '../../service/source-ranges.js';
import { hasFamily } from './frontend.js';

export const FAMILIES: readonly Family[] = ['IPv4', 'IPv6'];
export const EVERYONE = { IPv4: '0.0.0.0/0', IPv6: '::/0' };

export const rangesOf = (family: Family, ranges: readonly string[]): string[] =>
  ranges.filter((range) => range.includes(':') === (family === 'IPv6'));

/** IPv4ServiceSourceRanges, IPv6ServiceSourceRanges: ingress-gce opens a family that has no range to everyone. */
export function firewallRanges({ service, kind }: LoadBalancer): string[] {
  const { ranges } = requestedRanges(service);
  if (ranges.length === 0 || kind === 'standalone') return [];
  return FAMILIES.filter((family) => hasFamily(service, family) !== 'no').flatMap((family) => {
    const own = rangesOf(family, ranges);
    return own.length > 0 ? own : [EVERYONE[family]];
  });
}
