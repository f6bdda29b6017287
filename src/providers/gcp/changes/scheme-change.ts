import type { Rule } from '../../../model/finding.js';
import { capitalise } from '../../../model/text.js';
import { wasMeantPrivate } from '../../../service/changes/meant-private.js';
import type { Change } from '../../../service/provider.js';
import { asksForNewAddress, staticAddress } from '../addresses.js';
import { OLD_TYPE, TYPE } from '../names.js';

export const schemeChange: Rule<Change> = {
  id: 'gcp/scheme-change',
  summary:
    'An update turns an internal load balancer into an external one, or the reverse, which replaces it. A warning if it repairs one that was meant to be private.',
  source:
    'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer.go EnsureLoadBalancer; kubernetes/ingress-gce pkg/l4/controllers/l4controller.go needsDeletion',
  check({ before, after }, report) {
    if (after?.provider !== before.provider || after.exposure === before.exposure) return;
    const name = (after.find(TYPE) ?? before.find(TYPE) ?? after.find(OLD_TYPE) ?? before.find(OLD_TYPE))?.name ?? TYPE;
    const exposed = after.exposure === 'public';
    // A reserved address is internal or external for good, so keeping it leaves the Service with no load balancer.
    const stuck = asksForNewAddress(before, after) ? undefined : after.derive(staticAddress)?.label;
    const repairs = !exposed && stuck === undefined && wasMeantPrivate(before);
    const blocked = stuck === undefined ? '' : ` The new one cannot be built while ${stuck} names the old address.`;
    report({
      severity: repairs ? 'warning' : 'error',
      path: after.path(name),
      cause: '',
      message: `${after.label(name)} ${exposed ? 'no longer asks' : 'now asks'} for Internal. ${capitalise(before.controller.name)} deletes the live ${exposed ? 'internal load balancer, and a public one with a new address exposes the Service to the internet' : 'public load balancer, and an internal one with a new address replaces it'}.${blocked}`,
      remedy: repairs
        ? 'Move its clients to the new address.'
        : `Keep ${after.key(name)} as it was, and create a second Service to move clients to. If the replacement is meant, ${stuck === undefined ? '' : `change or remove ${stuck}, and `}waive this rule for the update.`,
      effect: exposed ? 'exposed' : 'replaced',
    });
  },
};
