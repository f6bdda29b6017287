import { isPrivate, parseAddress } from '../grammar/address.js';
import { isDnsSubdomain } from '../grammar/labels.js';
import { invalid, type Parser } from '../grammar/spec.js';
import type { Exposure } from './provider.js';
import type { Service } from './service.js';

/** The Service has an address, so whatever its controller reads only at creation is settled. */
export const isLive = (service: Service): boolean => service.ingress.length > 0;

/** What the addresses in the status show, if it has any. */
export function observedExposure(service: Service): Exposure | undefined {
  const addresses = service.ingress.flatMap((text) => parseAddress(text) ?? []);
  if (addresses.length === 0) return undefined;
  return addresses.every(isPrivate) ? 'private' : 'public';
}

/** kubernetes/kubernetes pkg/apis/core/validation/validation.go ValidateLoadBalancerStatus */
export function statusHostname(prepare = (text: string): string => text): Parser {
  const expected = 'a DNS name of lower-case letters, digits, dots and dashes, other than an IP address';
  return {
    expected,
    parse: (text) => (isDnsSubdomain(prepare(text)) && !parseAddress(text) ? text : invalid(text, expected)),
  };
}
