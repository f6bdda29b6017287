import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { DOMAINS, isManaged, listeners } from '../build.js';
import type { Hcloud, Settings } from '../settings.js';
import { opsSource } from '../sources.js';

const NAME = 'http-managed-certificate-name';

const domainsOf = (lb: Hcloud): string => [...(lb.list(DOMAINS) ?? [])].sort().join();

/** With no domains, or one that the API refuses, no certificate was made. */
const wasIssued = (lb: Hcloud): boolean =>
  isManaged(lb) && (lb.list(DOMAINS)?.every((domain) => /^\S+$/.test(domain)) ?? false);

export const managedCertificateChanged: Rule<Change<Settings>> = {
  id: 'hetzner/managed-certificate-changed',
  summary: 'An update changes the name or the domains of a managed certificate, which is only ever created.',
  source: `${opsSource('reconcileManagedCertificate')}; hetznercloud/hcloud-cloud-controller-manager internal/hcops/certificates.go GetCertificateByLabel`,
  check: ownChange((before, after, report) => {
    if (!wasIssued(before) || !isManaged(after) || listeners(after).length === 0) return;
    if (after.string(NAME) !== before.string(NAME)) {
      report({
        severity: 'error',
        path: after.path(NAME),
        cause: '',
        message: `${after.label(NAME)} changes, so the Hetzner CCM makes a second certificate with the same label, then finds two and fails at every sync.`,
        remedy:
          'Keep the name. Or take the label hcloud-ccm/service-uid off the old certificate first, and waive this rule for the update.',
        effect: 'refused',
      });
    } else if (after.has(DOMAINS) && domainsOf(after) !== domainsOf(before)) {
      report({
        severity: 'warning',
        path: after.path(DOMAINS),
        cause: '',
        message: `${after.label(DOMAINS)}: the change is silently ignored while the certificate exists, so it keeps its old domains.`,
        remedy: `Make a new certificate in Hetzner Cloud, and name it in ${after.key('http-certificates')} in place of the managed one.`,
        effect: 'ignored',
      });
    }
  }),
};
