import { printable, quote } from '../../../model/text.js';
import { claimedPorts, clashingPorts } from '../../../service/port-clash.js';
import { frontendKey, sharablePins } from '../claims.js';
import { DNS_LABEL, familiesOf, rulePorts } from '../frontend.js';
import { labelOf, lookedUpAddresses, pathOf, type Pin } from '../pins.js';
import { UPSTREAM, type AzureLb, type AzureRule } from '../settings.js';

/** serviceOwnsFrontendIP looks at addresses, even at one that a name or prefix beats, and only without any at names. */
function requestsOf(lb: AzureLb): { pin: Pin; found: boolean }[] {
  const addresses = lookedUpAddresses(lb);
  const rest = sharablePins(lb).filter((pin) => !addresses.some(({ annotation }) => annotation === pin.annotation));
  return [
    ...addresses.filter(({ family }) => lb.derive(familiesOf).includes(family)).map((pin) => ({ pin, found: true })),
    ...rest.map((pin) => ({ pin, found: addresses.length === 0 })),
  ];
}

/** The controller checks every port, with a rule or not. It never matches SCTP, whose rule has the protocol All. */
function portsAtStake(lb: AzureLb, found: boolean): string[] {
  const ruled = new Set(lb.derive(rulePorts));
  return claimedPorts(lb.service.ports.filter((port) => ruled.has(port) || (found && port.protocol !== 'SCTP')));
}

export const addressConflict: AzureRule = {
  id: 'azure/address-conflict',
  summary: 'Two Services share an address, and have a port in common or set different DNS labels on it.',
  source: `${UPSTREAM}/azure_loadbalancer.go checkLoadBalancerResourcesConflicts, reconcileDNSSettings`,
  check(lb, report) {
    if (!lb.context.facts.claims) return;
    for (const { pin, found } of requestsOf(lb)) {
      for (const rival of lb.rivals(frontendKey(lb, pin))) {
        const shared = `Service ${printable(rival.service)} has ${quote(pin.text)} too`;
        const ports = clashingPorts(portsAtStake(lb, found), rival);
        if (ports[0] !== undefined) {
          report({
            severity: rival.certain ? 'error' : 'warning',
            path: pathOf(lb, pin),
            cause: `${pin.text} ${rival.service}`,
            size: ports.length,
            message: `${labelOf(lb, pin)}: ${shared}, and both use port ${ports[0]}. Whichever comes second fails at every sync.`,
            remedy: 'Use another port or another address.',
            effect: found && ports.some((port) => !port.startsWith('SCTP')) ? 'refused' : 'refused-by-cloud',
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
