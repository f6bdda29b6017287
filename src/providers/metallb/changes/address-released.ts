import type { Path, Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { Change } from '../../../service/provider.js';
import { familiesOf, suitsFamilies } from '../families.js';
import { addressesOf, POOL, currentPool, requestOf, spell, spellingOf, textOf, heldBy } from '../request.js';
import { SERVICE_GO, type MetalLb, type Settings } from '../settings.js';
interface Release {
  readonly path: Path;
  /** Starts a sentence. */
  readonly edit: string;
  /** Completes "… unless", where the address may be kept after all. */
  readonly unless?: string | undefined;
}

/** The status, or for a manifest that stands in for the stored Service, its request. */
const currentAddresses = (lb: MetalLb) => (lb.service.ingress.length > 0 ? heldBy(lb) : lb.derive(addressesOf));

function byAddress(before: MetalLb, after: MetalLb): Release | undefined {
  const request = after.derive(requestOf);
  if (!request?.addresses) return undefined;
  const current = currentAddresses(before);
  const known = [current, before.derive(requestOf)?.addresses ?? []].map(spell);
  if (known.includes(spell(request.addresses))) return undefined;
  const unless = current.length === 0 ? 'that is the one that it has' : undefined;
  return { path: request.path, edit: `${request.label} is now ${quote(request.text)}`, unless };
}

function byPool(before: MetalLb, after: MetalLb): Release | undefined {
  const wanted = textOf(after, POOL);
  if (wanted === undefined || wanted === textOf(before, POOL)) return undefined;
  const current = currentPool(before) ?? textOf(before, POOL);
  if (wanted === current) return undefined;
  const name = spellingOf(after, POOL);
  const unless = current === undefined ? 'it is in that pool' : undefined;
  return { path: after.path(name), edit: `${after.key(name)} is now ${quote(wanted)}`, unless };
}

function byFamily(before: MetalLb, after: MetalLb): Release | undefined {
  const { ipFamilyPolicy } = after.service;
  if (ipFamilyPolicy === before.service.ipFamilyPolicy) return undefined;
  const single = before.service.ipFamilyPolicy === 'SingleStack';
  const held = currentAddresses(before).length || (single ? 1 : familiesOf(before.service)?.length);
  if (held === undefined || suitsFamilies(held, after.service)) return undefined;
  return { path: ['spec', 'ipFamilyPolicy'], edit: `spec.ipFamilyPolicy is now ${ipFamilyPolicy}` };
}

export const addressReleased: Rule<Change<Settings>> = {
  id: 'metallb/address-released',
  summary:
    'An update of the address, pool or IP families releases the live address. An error if a private Service turns public.',
  source: `${SERVICE_GO} convergeBalancer`,
  check({ before, after }, report) {
    if (!after?.is(before.controller)) return;
    const release = byAddress(before, after) ?? byPool(before, after) ?? byFamily(before, after);
    if (!release) return;
    const { path, edit, unless } = release;
    const exposed = before.exposure === 'private' && after.exposure === 'public';
    const current = spell(currentAddresses(before));
    report({
      severity: exposed ? 'error' : 'warning',
      path,
      cause: edit,
      message: `${edit}, so MetalLB releases ${current || 'the current address'}${unless ? `, unless ${unless}` : ''}. ${exposed ? 'The new address is public, which exposes the Service.' : 'If the new request cannot be met, the Service is left with no address.'}`,
      remedy: exposed
        ? 'Keep a private address. If the Service is meant to be public, waive this rule for the update.'
        : 'To avoid an outage, create a second Service with the new request and move clients to it.',
      effect: exposed ? 'exposed' : 'replaced',
    });
  },
};
