import { printable, quote } from '../../../model/text.js';
import { frontendKey, privateLinkGroup, privateLinkSetting, sharablePins } from '../claims.js';
import { hasPrivateLink } from '../frontend.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const sharedPrivateLink: AzureRule = {
  id: 'azure/shared-private-link',
  summary: 'Two Services share a private link service, and one that does not own it has settings for it.',
  source: `${UPSTREAM}/azure_privatelinkservice.go reconcilePrivateLinkService, serviceHasAdditionalConfigs`,
  check(lb, report) {
    if (!lb.context.facts.claims || !hasPrivateLink(lb)) return;
    const name = privateLinkSetting(lb);
    const pin = sharablePins(lb).find(({ family }) => family === 'IPv4');
    if (name === undefined || !pin) return;
    for (const { service, certain, terms = {} } of lb.rivals(frontendKey(lb, pin))) {
      if (terms.privateLinkGroup !== privateLinkGroup(lb)) continue;
      // Ownership goes by the Service's name, so a new Service may be the owner, created anew.
      const both = Boolean(terms.privateLinkSetting);
      if (!both && (!terms.live || lb.service.ingress.length > 0)) continue;
      report({
        severity: certain && both ? 'error' : 'warning',
        path: lb.path(name),
        cause: service,
        message: `${name}: Service ${printable(service)} has a private link service on ${quote(pin.text)} too${both ? ', with settings of its own' : ''}. Only the Service that created it may have settings, and the Azure CCM fails on any other at every sync.`,
        remedy: 'Keep the azure-pls settings on the first Service, and only azure-pls-create on the others.',
        effect: 'refused',
      });
    }
  },
};
