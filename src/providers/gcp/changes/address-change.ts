import type { Rule } from '../../../model/finding.js';
import { capitalise, quote } from '../../../model/text.js';
import type { Change } from '../../../service/provider.js';
import { asksForNewAddress, staticAddress } from '../addresses.js';
import { IP_PATH } from '../names.js';
import { kept } from './kept.js';

export const addressChange: Rule<Change> = {
  id: 'gcp/address-change',
  summary: 'An update changes the static address of a live load balancer, or stops asking for it.',
  source:
    'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_external.go forwardingRuleNeedsUpdate; kubernetes/ingress-gce pkg/l4/address/to_use.go IPv4ToUse',
  check(change, report) {
    const { before } = change;
    const after = kept(change);
    if (!after) return;
    const [was, asked] = [before.derive(staticAddress), after.derive(staticAddress)];
    if (was && !asked) {
      return report({
        severity: 'warning',
        path: was.path,
        cause: '',
        message: `${was.label} no longer names a static address. ${capitalise(after.controller.name)} keeps the live one for now, but takes another if the forwarding rule is ever lost.`,
        remedy: `Keep ${was.label}, unless any address will do.`,
      });
    }
    if (!asked || !asksForNewAddress(before, after)) return;
    const byNumber = asked.path === IP_PATH;
    // Only the cloud knows the address behind a name, which is usually the live one when it is first given.
    const comparable = was?.label === asked.label || (byNumber && before.service.ingress.length > 0);
    if (!comparable || (!byNumber && was?.values.every((name) => asked.values.includes(name)))) return;
    report({
      severity: 'warning',
      path: asked.path,
      cause: String(asked.values),
      message: `${asked.label} changes to ${quote(String(asked.values))}. ${capitalise(after.controller.name)} recreates the forwarding rule there, and the live address stops answering.`,
      remedy: 'Check that the new address is reserved, and move clients and DNS records to it.',
      effect: 'replaced',
    });
  },
};
