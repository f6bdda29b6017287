import { parseAddress, type Family } from '../../grammar/address.js';
import { asStrings } from '../../model/object.js';
import type { Service } from '../../service/service.js';

const BOTH: readonly Family[] = ['IPv4', 'IPv6'];

/** internal/ipfamily/ipfamily.go ForService: those of the cluster IPs. Undefined where the cluster will decide. */
export function familiesOf(service: Service): readonly Family[] | undefined {
  const { ipFamilyPolicy, ipFamilies, spec } = service;
  if (ipFamilyPolicy === 'RequireDualStack') return BOTH;
  const allocated = asStrings(spec.clusterIPs).map((text) => parseAddress(text)?.family);
  const stated = ipFamilies.length > 0 ? ipFamilies : allocated;
  const families = BOTH.filter((family) => stated.includes(family));
  const open =
    families.length === 1 && ipFamilyPolicy === 'PreferDualStack' && (service.manifest || allocated.length === 0);
  return families.length === 0 || open ? undefined : families;
}

export const possibleFamilies = (service: Service): readonly Family[] => familiesOf(service) ?? BOTH;

/** serviceFamilyChanged: whether the Service may keep this many addresses. PreferDualStack may make do with one. */
export function suitsFamilies(addresses: number, service: Service): boolean {
  const { ipFamilyPolicy } = service;
  if (ipFamilyPolicy === 'PreferDualStack') return addresses <= possibleFamilies(service).length;
  return addresses === (ipFamilyPolicy === 'SingleStack' ? 1 : 2);
}
