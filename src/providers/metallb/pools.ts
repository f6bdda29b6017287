import { parseCidr, parseUnmapped, type Address, type Family } from '../../grammar/address.js';
import { memoize } from '../../model/memo.js';

/** An IPAddressPool, as the config states it. */
export interface Pool {
  readonly name: string;
  readonly addresses: readonly string[];
  readonly autoAssign?: boolean | undefined;
  readonly avoidBuggyIPs?: boolean | undefined;
  readonly namespaces?: readonly string[] | undefined;
}

export interface Span {
  readonly family: Family;
  /** The lowest address, or for a CIDR range the one that it was written with. */
  readonly sample: Address;
  readonly first: bigint;
  readonly last: bigint;
}

const numberOf = ({ ip }: Address): bigint => ip.toByteArray().reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n);

/** internal/config/config.go ParseCIDR: a CIDR range, or `first-last`. */
export const parseSpan = memoize((text): Span | undefined => {
  const range = parseCidr(text);
  if (range) {
    const hosts = (1n << BigInt((range.family === 'IPv4' ? 32 : 128) - range.bits)) - 1n;
    return { family: range.family, sample: range, first: numberOf(range) & ~hosts, last: numberOf(range) | hosts };
  }
  const [from, to, ...more] = text.split('-').map((part) => parseUnmapped(part.trim()));
  if (!from || to?.family !== from.family || more.length > 0 || numberOf(from) > numberOf(to)) return undefined;
  return { family: from.family, sample: from, first: numberOf(from), last: numberOf(to) };
});

export const spansOf = (pool: Pool): Span[] => pool.addresses.flatMap((text) => parseSpan(text) ?? []);

export function holds(pool: Pool, address: Address): boolean {
  const number = numberOf(address);
  return spansOf(pool).some(
    ({ family, first, last }) => family === address.family && first <= number && number <= last,
  );
}

/** allocator.go ipConfusesBuggyFirmwares */
export const avoids = (pool: Pool, address: Address): boolean =>
  pool.avoidBuggyIPs === true && address.family === 'IPv4' && [0n, 255n].includes(numberOf(address) % 256n);

/** allocator.go isPoolCompatibleWithService */
export const serves = ({ namespaces }: Pool, namespace: string): boolean =>
  !namespaces?.length || namespaces.includes(namespace);

export const isDualStack = (pool: Pool): boolean => new Set(spansOf(pool).map(({ family }) => family)).size > 1;
