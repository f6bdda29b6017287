import { isPrivate, type Address } from '../../grammar/address.js';
import type { Exposure } from '../../service/provider.js';
import { familiesOf, possibleFamilies } from './families.js';
import { serves, spansOf, type Pool } from './pools.js';
import { addressesOf, POOL, textOf } from './request.js';
import type { MetalLb } from './settings.js';

/** Allocate, AllocateFromPool: the pools that may serve a Service that asks for no address. */
export function candidatePools(lb: MetalLb): readonly Pool[] {
  const wanted = textOf(lb, POOL);
  const pools = lb.settings.pools ?? [];
  return wanted === undefined
    ? pools.filter((pool) => pool.autoAssign !== false && serves(pool, lb.service.namespace))
    : pools.filter(({ name }) => name === wanted);
}

/** findBestPoolForService: the candidates that have the Service's families or, for PreferDualStack, one of them. */
export function usablePools(lb: MetalLb): readonly Pool[] {
  const families = familiesOf(lb.service) ?? [];
  const either = lb.service.ipFamilyPolicy === 'PreferDualStack';
  return candidatePools(lb).filter((pool) => {
    const missing = families.filter((family) => !spansOf(pool).some((span) => span.family === family));
    return missing.length === 0 || (either && missing.length < families.length);
  });
}

/** MetalLB has no scheme: a Service is as reachable as its address. */
export function exposureOf(lb: MetalLb): Exposure {
  const addresses = lb.derive(addressesOf);
  if (addresses.length > 0) return addresses.every(isPrivate) ? 'private' : 'public';
  const families = possibleFamilies(lb.service);
  const samples: Address[] = usablePools(lb)
    .flatMap(spansOf)
    .filter(({ family }) => families.includes(family))
    .map(({ sample }) => sample);
  if (samples.length === 0) return 'unknown';
  if (samples.every(isPrivate)) return 'private';
  return samples.some(isPrivate) ? 'unknown' : 'public';
}
