import { quote, series } from '../../../model/text.js';
import { familiesOf } from '../families.js';
import { ADDRESSES, heldBy, requestOf, spell, spellingOf } from '../request.js';
import { SERVICE_GO, type MetalLbRule } from '../settings.js';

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
    // convergeBalancer leaves an address that the Service holds alone, unless its pool has the other family too.
    const held = prefers && asked.length === 1 && spell(heldBy(lb)) === spell(request.addresses);
    const certain = !held && (families !== undefined || !prefers);
    const has = families
      ? `spec.ipFamilies is ${series(families, 'and')}`
      : `spec.ipFamilyPolicy is ${prefers ? 'PreferDualStack' : 'SingleStack'}`;
    const outcome = held
      ? 'MetalLB drops the address as soon as its pool can give a second one'
      : `${certain ? '' : 'On a dual-stack cluster, '}MetalLB allocates no address`;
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
