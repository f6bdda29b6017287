import { hasHostBits, parseCidr, type Cidr } from '../../grammar/address.js';
import { invalid, type Parser } from '../../grammar/spec.js';
import { SOURCE_RANGES_KEY } from '../../service/source-ranges.js';
import { isGateway, isInternal } from './frontend.js';
import type { AzureLb } from './settings.js';

export const ALLOWED_RANGES = 'azure-allowed-ip-ranges';
export const SERVICE_TAGS = 'azure-allowed-service-tags';
export const DENY_ALL = 'azure-deny-all-except-load-balancer-source-ranges';
export const NO_NSG_RULES = 'azure-disable-load-balancer-nsg-rule';
export const RANGE_KEYS = [ALLOWED_RANGES, SOURCE_RANGES_KEY];

export interface Range extends Cidr {
  readonly text: string;
}

/** pkg/util/iputil/prefix.go ParsePrefix: netip's grammar, and no host bits. */
export function parseMasked(text: string): Range | undefined {
  const range = /\/0\d/.test(text) ? undefined : parseCidr(text);
  return range && !hasHostBits(range) ? { family: range.family, ip: range.ip, bits: range.bits, text } : undefined;
}

const expected = 'a CIDR range with no host bits';
export const maskedRange: Parser = { expected, parse: (text) => parseMasked(text) ?? invalid(text, expected) };

const validRanges = (items: readonly string[]): Range[] =>
  items.map((item) => parseMasked(item.trim())).filter((range) => range !== undefined);

export interface Access {
  readonly fromField: readonly Range[];
  /** By annotation name; an annotation that is absent has no entry. */
  readonly fromKeys: ReadonlyMap<string, readonly Range[]>;
  readonly ranges: readonly Range[];
  readonly dropsAny: boolean;
}

/** loadbalancer/configuration.go SourceRanges, AllowedIPRanges: the ranges that parse. The rest are dropped. */
export function accessOf(lb: AzureLb): Access {
  const fromField = validRanges(lb.service.loadBalancerSourceRanges);
  const fromKeys = new Map<string, readonly Range[]>();
  let items = lb.service.loadBalancerSourceRanges.length;
  for (const name of RANGE_KEYS) {
    const text = isOverriddenByField(lb, name) ? undefined : lb.text(name);
    if (text === undefined) continue;
    const parts = text.split(',');
    items += parts.length;
    fromKeys.set(name, lb.list<Range>(name) ?? validRanges(parts));
  }
  const ranges = fromField.concat(...fromKeys.values());
  return { fromField, fromKeys, ranges, dropsAny: ranges.length < items };
}

/** DenyAllExceptSourceRanges: with no rule that denies all, the default rules let the virtual network in. */
export const admitsVirtualNetwork = (lb: AzureLb): boolean =>
  isInternal(lb) && lb.bool(DENY_ALL) !== true && !lb.derive(accessOf).dropsAny;

/** Before 1.29.4 the Kubernetes annotation was only a fallback for the field. */
export const isOverriddenByField = (lb: AzureLb, name: string): boolean =>
  name === SOURCE_RANGES_KEY && !lb.atLeast('1.29.4') && lb.service.loadBalancerSourceRanges.length > 0;

export const writesSecurityRules = (lb: AzureLb): boolean => !isGateway(lb) && lb.bool(NO_NSG_RULES) !== true;
