import { printable, quote } from '../../../model/text.js';
import { frontendKey, sharablePins } from '../claims.js';
import { isInternal } from '../frontend.js';
import { groupOf, labelOf, mayBeSameGroup, namedGroup, pathOf, RESOURCE_GROUP } from '../pins.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const publicIpMismatch: AzureRule = {
  id: 'azure/public-ip-mismatch',
  summary:
    'Two Services ask for one public IP, but differ on the letter case of its name, its IP family or its resource group.',
  source: `${UPSTREAM}/azure_loadbalancer.go getPublicIPUpdates, determinePublicIPName; Azure/azure-sdk-for-go armnetwork/models.go PublicIPAddressPropertiesFormat`,
  check(lb, report) {
    if (!lb.context.facts.claims || isInternal(lb)) return;
    const group = groupOf(lb);
    for (const pin of sharablePins(lb)) {
      for (const { service, certain, terms = {} } of lb.rivals(frontendKey(lb, pin))) {
        const { text = '', family = '', group: theirs = '', live } = terms;
        // Only a Service that has its address shows which of the two is right.
        const severity = certain && live ? 'error' : 'warning';
        const outcome = live ? 'this Service' : 'one of the two';
        const rival = `${labelOf(lb, pin)} is ${quote(pin.text)}, and Service ${printable(service)}`;
        const common = { path: pathOf(lb, pin), cause: `${pin.text} ${service}`, effect: 'refused' } as const;
        if (pin.by === 'name' && text !== pin.text) {
          report({
            ...common,
            severity,
            message: `${rival} has ${quote(text)}. The Azure CCM compares the name letter for letter, so it fails on ${outcome} at every sync.`,
            remedy: 'Write the name exactly as Azure lists it.',
          });
        } else if (family !== pin.family) {
          report({
            ...common,
            // A manifest that names no family is only taken to be IPv4.
            severity: lb.service.ipFamilies.length > 0 ? severity : 'warning',
            message: `${rival} uses it for ${family}, not for ${pin.family}. A public IP has one family, so Azure refuses ${outcome}.`,
            remedy: `Name an ${pin.family} public IP.`,
            effect: 'refused-by-cloud',
          });
        } else if (!mayBeSameGroup(group, theirs)) {
          const sure = group !== '' && theirs !== '';
          report({
            ...common,
            severity: sure ? severity : 'warning',
            message: `${rival} looks for it in ${namedGroup(theirs)}, not in ${namedGroup(group)}. ${sure ? 'The' : 'Unless those are one group, the'} Azure CCM fails on ${outcome} at every sync.`,
            remedy: `Give both the same ${lb.key(RESOURCE_GROUP)}.`,
          });
        }
      }
    }
  },
};
