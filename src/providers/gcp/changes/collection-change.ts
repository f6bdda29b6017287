import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { Change } from '../../../service/provider.js';
import { hasFamily } from '../frontend.js';
import { IP_COLLECTION } from '../names.js';
import { isIngressGce } from '../settings.js';
import { kept } from './kept.js';

const named = (collection: string | undefined): string => (collection === undefined ? 'none' : quote(collection));

export const collectionChange: Rule<Change> = {
  id: 'gcp/collection-change',
  summary:
    'An update changes the IPv6 collection, which loses the address. An error if --enable-byo-ipv6 is known to be on.',
  source: 'kubernetes/ingress-gce pkg/l4/resources/forwarding_rules_ipv6.go ensureIPv6ForwardingRule',
  check(change, report) {
    const { before } = change;
    const after = kept(change);
    if (after?.kind !== 'backend-service' || !isIngressGce(after) || after.settings.byoIpv6 === false) return;
    const [was, collection] = [before.string(IP_COLLECTION), after.string(IP_COLLECTION)];
    // With IPv4, ingress-gce fails before it touches a forwarding rule.
    if (was === collection || [before, after].some(({ service }) => hasFamily(service, 'IPv4') !== 'no')) return;
    const { byoIpv6 } = after.settings;
    report({
      severity: byoIpv6 ? 'error' : 'warning',
      path: after.path(IP_COLLECTION),
      cause: collection ?? '',
      message: `${after.label(IP_COLLECTION)} changes from ${named(was)} to ${named(collection)}. ${byoIpv6 ? 'ingress-gce' : 'With --enable-byo-ipv6, ingress-gce'} rebuilds the forwarding rule on a new IPv6 address, and the live one stops answering.`,
      remedy:
        'Keep it as it was, and create a second Service to move clients to. If the new address is meant, waive this rule for the update.',
      effect: 'replaced',
    });
  },
};
