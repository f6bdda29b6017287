import { printable, quote } from '../../../model/text.js';
import { nameClaims } from '../claims.js';
import { DNS_LABEL } from '../frontend.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const duplicateName: AzureRule = {
  id: 'azure/duplicate-name',
  summary: 'Two Services give one DNS label, or one private link service name, to different frontends.',
  source: `${UPSTREAM}/azure_loadbalancer.go reconcileDNSSettings; azure_privatelinkservice.go getPrivateLinkServiceName`,
  check(lb, report) {
    for (const { key, annotation, path, terms } of nameClaims(lb)) {
      const rival = lb.rivals(key).find((other) => !terms.frontend || other.terms?.frontend !== terms.frontend);
      if (!rival) continue;
      // A name, an address and no pin at all can each stand for the same public IP.
      const apart = rival.terms?.by === terms.by;
      const unique =
        annotation === DNS_LABEL
          ? 'a label to one public IP in a region'
          : 'a name to one private link service in a resource group';
      report({
        severity: rival.certain && apart ? 'error' : 'warning',
        path,
        cause: key,
        message: `${annotation}: Service ${printable(rival.service)} has ${quote(lb.string(annotation) ?? '')} too, on ${apart ? '' : 'what may be '}another frontend. Azure gives ${unique}.`,
        remedy: `Give each Service its own ${lb.key(annotation)}.`,
        effect: 'refused-by-cloud',
      });
    }
  },
};
