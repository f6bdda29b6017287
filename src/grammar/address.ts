import { isIPv4, isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Family = 'IPv4' | 'IPv6';

export interface Address {
  readonly family: Family;
  readonly ip: ipaddr.IPv4 | ipaddr.IPv6;
}

export interface Cidr extends Address {
  readonly bits: number;
}

const LONGEST_ADDRESS = 45;
const PREFIX_LENGTH = /^\d{1,3}$/;

/** net.ParseIP: no zone, no leading zeros, no spaces. */
export function parseAddress(text: string): Address | undefined {
  if (text.length > LONGEST_ADDRESS || text.includes('%')) return undefined;
  if (text.includes(':')) return isIPv6(text) ? { family: 'IPv6', ip: ipaddr.IPv6.parse(text) } : undefined;
  return isIPv4(text) ? { family: 'IPv4', ip: new ipaddr.IPv4(text.split('.').map(Number)) } : undefined;
}

/** net.ParseIP, then To4: an IPv4-mapped IPv6 address counts as IPv4. */
export function parseUnmapped(text: string): Address | undefined {
  const address = parseAddress(text);
  const ip = address?.ip;
  return ip instanceof ipaddr.IPv6 && ip.isIPv4MappedAddress() ? { family: 'IPv4', ip: ip.toIPv4Address() } : address;
}

/** net.ParseCIDR, which accepts host bits. */
export function parseCidr(text: string): Cidr | undefined {
  const slash = text.indexOf('/');
  const length = text.slice(slash + 1);
  const address = slash > 0 && PREFIX_LENGTH.test(length) ? parseAddress(text.slice(0, slash)) : undefined;
  const bits = Number(length);
  if (!address || bits > (address.family === 'IPv4' ? 32 : 128)) return undefined;
  return { family: address.family, ip: address.ip, bits };
}

/** kubernetes/utils net/parse.go ParseCIDRSloppy, which also accepts leading zeros. */
export const parseSloppyCidr = (text: string): Cidr | undefined => parseCidr(text.replace(/\b0{1,2}(?=\d)/g, ''));

/** The range without its host bits, in canonical text. */
export function networkOf({ ip, bits }: Cidr): string {
  const bytes = ip.toByteArray().map((byte, index) => byte & (0xff00 >> Math.min(8, Math.max(0, bits - index * 8))));
  return `${ipaddr.fromByteArray(bytes).toString()}/${bits}`;
}

export const hasHostBits = (range: Cidr): boolean => networkOf(range) !== `${range.ip.toString()}/${range.bits}`;

const NOT_ROUTABLE = new Set(['private', 'uniqueLocal', 'carrierGradeNat', 'loopback', 'linkLocal']);

/** Whether the internet cannot reach the address. Documentation ranges count as public, as examples use them so. */
export const isPrivate = (address: Address): boolean => NOT_ROUTABLE.has(address.ip.range());
