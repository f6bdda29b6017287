import { parseUnmapped } from '../../grammar/address.js';
import { isOurs, marksOf } from '../../service/marks.js';
import type { Draft, Mutation } from '../../service/mutation.js';
import { azureCcm, PREFIX } from './ccm.js';
import { isGateway } from './frontend.js';
import { ADDRESS_KEYS, readsAddressKeys } from './pins.js';

const COPIES = Object.values(ADDRESS_KEYS).map((name) => ({ name, key: PREFIX + name }));

/** getServiceLoadBalancerIP returns the same text from the field and from the key of its family. */
function keyForField(draft: Draft): string | undefined {
  const text = draft.service.loadBalancerIP ?? '';
  const address = parseUnmapped(text);
  if (!address || (address.family === 'IPv4' && text.includes(':'))) return undefined;
  const { lb } = draft;
  return lb?.is(azureCcm) && !isGateway(lb) && readsAddressKeys(lb) ? PREFIX + ADDRESS_KEYS[address.family] : undefined;
}

export const loadBalancerIp: Mutation = {
  id: 'load-balancer-ip',
  summary:
    "On Azure, copies spec.loadBalancerIP to its family's annotation, and keeps the copy in step with the field.",
  apply(draft) {
    const { object, annotations, loadBalancerIP } = draft.service;
    const wanted = keyForField(draft);
    const marks = marksOf(object);
    for (const { name, key } of COPIES) {
      const ours = isOurs(object, key);
      if (key === wanted && loadBalancerIP && (ours || annotations[key] === undefined)) {
        draft.add(key, loadBalancerIP);
        draft.explain(`spec.loadBalancerIP was copied to ${name}, which will follow the field.`);
      } else if (key in marks) {
        draft.takeBack(key);
        if (ours) draft.explain(`${name} was removed, as it was only a copy of spec.loadBalancerIP.`);
      }
    }
  },
};
