import type { Path, Problem } from '../../../model/finding.js';
import { figure } from '../../../model/text.js';
import type { Usage } from '../../../service/provider.js';
import { SOURCE_RANGES_PATH } from '../../../service/source-ranges.js';
import { accessOf, RANGE_KEYS, SERVICE_TAGS } from '../access.js';
import { HA_PORTS } from '../frontend.js';
import { loadBalancerUsage, securityGroupUsage } from '../limits.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

/** Times three protocols and two families, this many sources are within both limits of a security group. */
const SURELY_FITS = 166;

const isOver = ({ used, limit }: Usage): boolean => used > limit;

function overrun({ what, used, limit }: Usage, path: Path, subject: string, refuser: string): Omit<Problem, 'remedy'> {
  const message = `${subject}: this Service alone needs ${figure(used)} ${what}, and ${refuser} refuses more than ${figure(limit)}.`;
  return { severity: 'error', path, cause: what, size: used, message };
}

export const limit: AzureRule = {
  id: 'azure/limit',
  summary: 'The Service by itself needs more rules, backends or security group sources than Azure allows.',
  source: `MicrosoftDocs/azure-docs includes/load-balancer-limits.md; ${UPSTREAM}/securitygroup/securitygroup.go SecurityGroup`,
  check(lb, report) {
    for (const usage of loadBalancerUsage(lb).filter(isOver)) {
      report({
        ...overrun(usage, ['spec', 'ports'], 'spec.ports', 'Azure'),
        remedy: `Use fewer ports or nodes. On an internal load balancer, ${lb.key(HA_PORTS)} needs one rule for all ports.`,
        effect: 'refused-by-cloud',
      });
    }
    if (lb.derive(accessOf).ranges.length + (lb.list(SERVICE_TAGS)?.length ?? 0) <= SURELY_FITS) return;
    for (const usage of securityGroupUsage(lb).filter(isOver)) {
      const name = [...RANGE_KEYS, SERVICE_TAGS].find((key) => lb.has(key));
      const [path, subject] = name
        ? [lb.path(name), lb.label(name)]
        : [SOURCE_RANGES_PATH, 'spec.loadBalancerSourceRanges'];
      report({
        ...overrun(usage, path, subject, 'the Azure CCM'),
        remedy: 'Use fewer, wider ranges.',
        effect: 'refused',
      });
    }
  },
};
