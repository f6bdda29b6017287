import { parseUnmapped, type Family } from '../../grammar/address.js';
import type { Path } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { isOurs } from '../../service/marks.js';
import { BOTH, familiesOf, isGateway, possibleFamilies } from './frontend.js';
import { hasBackport, type AzureLb } from './settings.js';

export const RESOURCE_GROUP = 'azure-load-balancer-resource-group';
export const IP_TAGS = 'azure-pip-ip-tags';
export const ADDRESS_KEYS = { IPv4: 'azure-load-balancer-ipv4', IPv6: 'azure-load-balancer-ipv6' } as const;
export const FIELD_PATH: Path = ['spec', 'loadBalancerIP'];

/** A request for a particular frontend address. */
export interface Pin {
  readonly by: 'name' | 'prefix' | 'address';
  readonly family: Family;
  readonly text: string;
  /** Undefined for `spec.loadBalancerIP`. */
  readonly annotation: string | undefined;
}

export const labelOf = (lb: AzureLb, { annotation }: Pick<Pin, 'annotation'>): string =>
  annotation === undefined ? 'spec.loadBalancerIP' : lb.label(annotation);

export const pathOf = (lb: AzureLb, { annotation }: Pick<Pin, 'annotation'>): Path =>
  annotation === undefined ? FIELD_PATH : lb.path(annotation);

/** getServiceLoadBalancerIP: text that is no address counts as IPv6. */
export const familyOfField = (text: string): Family => parseUnmapped(text)?.family ?? 'IPv6';

export const readsAddressKeys = (lb: AzureLb): boolean => hasBackport(lb, ['1.24.9', '1.25.3']);

/** The annotation is the mutation's copy of the field, so findings belong on the field. */
export const isCopyOfField = (lb: AzureLb, name: string): boolean =>
  lb.has(name) && lb.text(name) === lb.service.loadBalancerIP && isOurs(lb.service.object, lb.key(name));

/** For IPv4, then for IPv6. */
const RESOURCE_KEYS = [
  ['name', 'azure-pip-name', 'azure-pip-name-ipv6'],
  ['prefix', 'azure-pip-prefix-id', 'azure-pip-prefix-id-ipv6'],
] as const;

/** getServicePIPName, getServicePIPPrefixID: an IPv6-only Service falls back to the plain key, and once read no other. */
function resourceKeys(lb: AzureLb, family: Family, plain: string, ipv6: string): string[] {
  if (family === 'IPv4') return [plain];
  if (lb.derive(familiesOf).includes('IPv4')) return [ipv6];
  return hasBackport(lb, ['1.30.16', '1.31.10', '1.32.9', '1.33.4', '1.34.2']) ? [ipv6, plain] : [plain];
}

/** determinePublicIPName: every request that some frontend considers. The first of each family wins. */
export function candidatePins(lb: AzureLb): readonly Pin[] {
  const pins: Pin[] = [];
  const field = lb.service.loadBalancerIP;
  for (const family of isGateway(lb) ? [] : possibleFamilies(lb)) {
    const add = (by: Pin['by'], annotation: string): void => {
      const text = lb.text(annotation);
      if (text !== undefined) pins.push({ by, family, text, annotation });
    };
    for (const [by, plain, ipv6] of RESOURCE_KEYS)
      for (const name of resourceKeys(lb, family, plain, ipv6)) add(by, name);
    if (!isCopyOfField(lb, ADDRESS_KEYS[family])) add('address', ADDRESS_KEYS[family]);
    if (field && familyOfField(field) === family)
      pins.push({ by: 'address', family, text: field, annotation: undefined });
  }
  return pins;
}

export const pinOf = (lb: AzureLb, family: Family): Pin | undefined =>
  lb.derive(candidatePins).find((pin) => pin.family === family);

/** The winning requests of the frontends that the Service is sure to have. */
export const pinsOf = (lb: AzureLb): readonly Pin[] =>
  lb
    .derive(familiesOf)
    .map((family) => pinOf(lb, family))
    .filter((pin) => pin !== undefined);

/** getServiceLoadBalancerIPs: the addresses by which an existing frontend is found, whether or not they win. */
export function lookedUpAddresses(lb: AzureLb): readonly Pin[] {
  if (isGateway(lb)) return [];
  const keys = BOTH.flatMap((family): Pin[] => {
    const annotation = ADDRESS_KEYS[family];
    const text = lb.text(annotation);
    return text === undefined || isCopyOfField(lb, annotation) ? [] : [{ by: 'address', family, text, annotation }];
  });
  const text = lb.service.loadBalancerIP;
  return keys.length > 0 || !text
    ? keys
    : [{ by: 'address', family: familyOfField(text), text, annotation: undefined }];
}

/** getPublicIPAddressResourceGroup, in lower case. Empty stands for the cluster's group. */
export const groupOf = (lb: AzureLb): string => lb.string(RESOURCE_GROUP)?.toLowerCase() ?? '';

export const namedGroup = (group: string | undefined): string => (group ? quote(group) : "the cluster's group");

/** AKS starts the name of the cluster's own group so, and naming that group changes nothing. */
export const mayBeClusterGroup = (group: string | undefined): boolean => !group || /^mc_/i.test(group);

export const mayBeSameGroup = (a: string, b: string): boolean =>
  a === b || (mayBeClusterGroup(a) && mayBeClusterGroup(b));

/** Whether the controller creates, and so deletes, the public IP of a frontend with this pin. */
export const isManaged = (pin: Pin | undefined): boolean => pin === undefined || pin.by === 'prefix';

const NEVER_PUBLIC = new Set([
  'unspecified',
  'broadcast',
  'multicast',
  'linkLocal',
  'loopback',
  'private',
  'uniqueLocal',
  'carrierGradeNat',
]);
const PLATFORM_ADDRESS = '168.63.129.16';

/** validatePublicIPCandidate, then getExpectedPIPFromListByIPAddress: why no public IP can match this text. */
export function publicAddressFault(text: string): 'malformed' | 'not-public' | 'spelling' | undefined {
  const ip = parseUnmapped(text)?.ip;
  if (!ip) return 'malformed';
  if (NEVER_PUBLIC.has(ip.range()) || text === PLATFORM_ADDRESS) return 'not-public';
  return ip.toString() === text ? undefined : 'spelling';
}
