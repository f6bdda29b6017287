import type { Address } from '../../../grammar/address.js';
import { didYouMean, printable, quote, series } from '../../../model/text.js';
import { candidatePools, usablePools } from '../exposure.js';
import { familiesOf } from '../families.js';
import { avoids, holds, isDualStack, serves, type Pool } from '../pools.js';
import { addressesOf, POOL, requestOf, spellingOf, textOf } from '../request.js';
import { ALLOCATOR_GO, type MetalLb, type MetalLbRule } from '../settings.js';

const closedTo = (pool: Pool, { service }: MetalLb): string | undefined =>
  serves(pool, service.namespace)
    ? undefined
    : `the pool ${quote(pool.name)} does not serve the namespace ${printable(service.namespace)}`;

function addressFault(addresses: readonly Address[], pools: readonly Pool[], lb: MetalLb): string | undefined {
  const pool = pools.find((each) => addresses.every((address) => holds(each, address)));
  if (!pool) return `no pool holds ${addresses.length > 1 ? 'both addresses' : 'that address'}`;
  if (addresses.some((address) => avoids(pool, address)))
    return `the pool ${quote(pool.name)} has avoidBuggyIPs, which leaves out addresses that end in .0 or .255`;
  const wanted = textOf(lb, POOL);
  if (wanted === undefined || wanted === pool.name) return closedTo(pool, lb);
  return `it is in the pool ${quote(pool.name)}, and ${lb.key(spellingOf(lb, POOL))} is ${quote(wanted)}`;
}

function allocationFault(lb: MetalLb): string | undefined {
  const [named] = textOf(lb, POOL) === undefined ? [] : candidatePools(lb);
  const closed = named && closedTo(named, lb);
  if (closed) return closed;
  if (usablePools(lb).length > 0) return undefined;
  const families = familiesOf(lb.service) ?? [];
  const either = lb.service.ipFamilyPolicy === 'PreferDualStack';
  const addresses = `${series(families, either ? 'or' : 'and')} addresses`.trim();
  return named ? `that pool does not have ${addresses}` : `no pool with autoAssign has ${addresses} for this namespace`;
}

/** Allocate tries the pools that name the namespace before the rest. */
function firstChoices(lb: MetalLb): readonly Pool[] {
  const usable = usablePools(lb);
  const reserved = usable.filter(({ namespaces }) => namespaces?.length);
  return reserved.length > 0 ? reserved : usable;
}

/** convergeBalancer adds the other family without looking at the cluster IPs, and on its next pass releases both. */
function flappingPool(pools: readonly Pool[], lb: MetalLb): Pool | undefined {
  const families = lb.service.ipFamilyPolicy === 'PreferDualStack' ? familiesOf(lb.service) : undefined;
  if (families?.length !== 1) return undefined;
  const [address] = lb.derive(addressesOf);
  const possible = address ? pools.filter((each) => holds(each, address)) : firstChoices(lb);
  return possible.find(isDualStack);
}

export const pool: MetalLbRule = {
  id: 'metallb/pool',
  summary: "None of the config's pools can give the Service a lasting address, or the one that it asks for.",
  source: `${ALLOCATOR_GO} Assign, AllocateFromPool, Allocate`,
  check(lb, report) {
    const { pools } = lb.settings;
    const name = spellingOf(lb, POOL);
    if (!pools || lb.isInvalid(name)) return;
    const [wanted, request] = [lb.text(name), lb.derive(requestOf)];
    const names = pools.map((each) => each.name);
    const named = wanted === undefined ? undefined : { label: lb.key(name), path: lb.path(name), text: wanted };
    const refuse = (subject: typeof named, fault: string | undefined, hint = ''): void => {
      if (fault === undefined) return;
      report({
        severity: 'error',
        path: subject?.path ?? ['spec', 'type'],
        cause: fault,
        message: `${subject ? `${subject.label} is ${quote(subject.text)}` : `${lb.key(name)} is not set`}, but ${fault}, so MetalLB allocates no address.`,
        remedy: `Ask for an address or a pool that fits, or bring pools in ccm-guard's config up to date.${hint}`,
        effect: 'refused',
      });
    };
    if (named && !names.includes(named.text)) refuse(named, 'there is no such pool', didYouMean(named.text, names));
    else if (request) refuse(request, request.addresses && addressFault(request.addresses, pools, lb));
    else if (named || lb.derive(addressesOf).length === 0) refuse(named, allocationFault(lb));
    const flapping = flappingPool(pools, lb);
    if (!flapping) return;
    report({
      severity: 'warning',
      path: ['spec', 'ipFamilyPolicy'],
      cause: '',
      message: `spec.ipFamilyPolicy is PreferDualStack, the Service has one family, and the pool ${quote(flapping.name)} has both. MetalLB keeps adding a second address and releasing the two.`,
      remedy: 'Set spec.ipFamilyPolicy to SingleStack.',
    });
  },
};
