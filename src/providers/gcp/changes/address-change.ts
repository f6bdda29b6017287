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
      report({
        severity: 'warning',
        path: was.path,
        cause: '',
        message: `${was.label} no longer names a static address. ${capitalise(after.controller.name)} keeps the live one for now, but takes another if the forwarding rule is ever lost.`,
        remedy: `Keep ${was.label}, unless any address will do.`,
      });
      return;
    }
    if (!asked || !asksForNewAddress(before, after)) return;
    // Only the cloud knows the address behind a name.
    const known = asked.path === IP_PATH && (before.service.ingress.length > 0 || was?.path === IP_PATH);
    const subject = known
      ? capitalise(after.controller.name)
      : `Unless that is the live address, ${after.controller.name}`;
    report({
      severity: 'warning',
      path: asked.path,
      cause: String(asked.values),
      message: `${asked.label} now asks for ${quote(String(asked.values))}. ${subject} recreates the forwarding rule there, and the live address stops answering.`,
      remedy: 'Check that the new address is reserved, and move clients and DNS records to it.',
      effect: 'replaced',
    });
  },
};
