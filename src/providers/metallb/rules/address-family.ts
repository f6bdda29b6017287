import type { Address } from '../../../grammar/address.js';
import { quote, series } from '../../../model/text.js';
import { familiesOf } from '../families.js';
import { holds, isDualStack } from '../pools.js';
import { ADDRESSES, heldBy, requestOf, spell, spellingOf } from '../request.js';
import { SERVICE_GO, type MetalLb, type MetalLbRule } from '../settings.js';

/** convergeBalancer leaves the one address that a PreferDualStack Service holds, unless its pool can add a second. */
function mayKeep(addresses: readonly Address[], lb: MetalLb): boolean {
  const [address, second] = addresses;
  if (!address || second || spell(heldBy(lb)) !== spell(addresses)) return false;
  return !lb.settings.pools?.some((pool) => holds(pool, address) && isDualStack(pool));
}

export const addressFamily: MetalLbRule = {
  id: 'metallb/address-family',
  summary: "The requested addresses are not exactly of the Service's IP families.",
  source: `${SERVICE_GO} allocateIPs`,
  check(lb, report) {
    const request = lb.derive(requestOf);
    if (!request?.addresses) return;
    const asked = request.addresses.map(({ family }) => family).sort();
    const families = familiesOf(lb.service);
    const prefers = lb.service.ipFamilyPolicy === 'PreferDualStack';
    const fits = families ? String(asked) === String(families) : asked.length === (prefers ? 2 : 1);
    if (fits) return;
    const held = prefers && mayKeep(request.addresses, lb);
    const certain = !held && (families !== undefined || !prefers);
    const has = families
      ? `spec.ipFamilies is ${series(families, 'and')}`
      : `spec.ipFamilyPolicy is ${prefers ? 'PreferDualStack' : 'SingleStack'}`;
    const outcome = held
      ? 'MetalLB drops the address as soon as its pool can give a second one'
      : `${certain ? '' : 'On a dual-stack cluster, '}MetalLB leaves the Service with no address`;
    report({
      severity: certain ? 'error' : 'warning',
      path: request.path,
      cause: String(asked),
      message: `${request.label}: ${quote(request.text)} is ${series(asked, 'and')}, but ${has}. ${outcome}.`,
      remedy: `List one address of each of the Service's families in ${lb.key(spellingOf(lb, ADDRESSES))}, or set spec.ipFamilyPolicy and spec.ipFamilies to match.`,
      effect: 'refused',
    });
  },
};
