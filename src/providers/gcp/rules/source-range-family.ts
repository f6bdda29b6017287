import { fieldOf, type Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { requestedRanges } from '../../../service/source-ranges.js';
import { EVERYONE, FAMILIES, rangesOf } from '../firewall.js';
import { hasFamily } from '../frontend.js';
import { isIngressGce } from '../settings.js';

export const sourceRangeFamily: Rule<LoadBalancer> = {
  id: 'gcp/source-range-family',
  summary:
    "Source ranges that do not match the load balancer's IP families. ingress-gce opens a family with no range to everyone.",
  source:
    'kubernetes/ingress-gce pkg/l4/utils/sourceranges.go IPv6ServiceSourceRanges; kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer_external.go firewallObject',
  check(lb, report) {
    const { ranges, path } = requestedRanges(lb.service);
    if (ranges.length === 0 || lb.kind === 'standalone') return;
    if (!isIngressGce(lb)) {
      if (rangesOf('IPv6', ranges).length === 0) return;
      report({
        severity: 'warning',
        path,
        cause: 'IPv6',
        message: `${fieldOf(path)} has an IPv6 range. The GCP CCM puts it in the firewall rule of an IPv4 address, where it admits nobody and Google Cloud may refuse the rule.`,
        remedy: 'List only IPv4 ranges.',
      });
      return;
    }
    if (ranges.some((range) => range.endsWith('/0'))) return;
    for (const family of FAMILIES) {
      const served = hasFamily(lb.service, family);
      if (served === 'no' || rangesOf(family, ranges).length > 0) continue;
      report({
        severity: served === 'yes' ? 'error' : 'warning',
        path,
        cause: family,
        message: `${fieldOf(path)} has no ${family} range, so ingress-gce opens the ${family} firewall rule to everyone${served === 'yes' ? '' : ' if the cluster is dual-stack'}.`,
        remedy: `Add the ${family} ranges that may connect (${EVERYONE[family]} if that is everyone), or leave ${family} out of spec.ipFamilies.`,
        effect: 'ignored',
      });
    }
  },
};
