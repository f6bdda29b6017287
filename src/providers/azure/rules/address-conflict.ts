import { printable, quote } from '../../../model/text.js';
import { claimedPorts, clashingPorts } from '../../../service/port-clash.js';
import { frontendKey, sharablePins } from '../claims.js';
import { DNS_LABEL, rulePorts } from '../frontend.js';
import { ADDRESS_KEYS, isCopyOfField, labelOf, pathOf, type Pin } from '../pins.js';
import { UPSTREAM, type AzureLb, type AzureRule } from '../settings.js';

/** serviceOwnsFrontendIP looks only at the address keys or, without them, at the field, before any name. */
function findsSharedFrontend({ by, annotation }: Pin, lb: AzureLb): boolean {
  const keys = Object.values(ADDRESS_KEYS).filter((name) => lb.has(name) && !isCopyOfField(lb, name));
  if (by === 'address') return annotation !== undefined || keys.length === 0;
  return keys.length === 0 && lb.service.loadBalancerIP === undefined;
}

export const addressConflict: AzureRule = {
  id: 'azure/address-conflict',
  summary: 'Two Services share an address, and have a port in common or set different DNS labels on it.',
  source: `${UPSTREAM}/azure_loadbalancer.go checkLoadBalancerResourcesConflicts, reconcileDNSSettings`,
  check(lb, report) {
    if (!lb.context.facts.claims) return;
    for (const pin of sharablePins(lb)) {
      for (const rival of lb.rivals(frontendKey(lb, pin))) {
        const shared = `Service ${printable(rival.service)} has ${quote(pin.text)} too`;
        const ports = clashingPorts(claimedPorts(lb.derive(rulePorts)), rival);
        if (ports[0] !== undefined) {
          report({
            severity: rival.certain ? 'error' : 'warning',
            path: pathOf(lb, pin),
            cause: `${pin.text} ${rival.service}`,
            size: ports.length,
            message: `${labelOf(lb, pin)}: ${shared}, and both use port ${ports[0]}. Whichever comes second fails at every sync.`,
            remedy: 'Use another port or another address.',
            // An SCTP port's rule has the protocol All, which the controller's own check never matches.
            effect:
              findsSharedFrontend(pin, lb) && ports.some((port) => !port.startsWith('SCTP'))
                ? 'refused'
                : 'refused-by-cloud',
          });
        }
        const [ours, theirs] = [lb.string(DNS_LABEL), rival.terms?.dnsLabel];
        if (!ours || !theirs || ours === theirs) continue;
        report({
          severity: 'warning',
          path: lb.path(DNS_LABEL),
          cause: rival.service,
          message: `${DNS_LABEL}: ${shared}, with the label ${quote(theirs)}. A public IP has one label, so the Azure CCM fails on one Service or keeps overwriting it.`,
          remedy: 'Set the label on one of the Services only.',
        });
      }
    }
  },
};
