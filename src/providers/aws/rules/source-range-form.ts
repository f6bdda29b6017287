import type { Path, Problem, Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { requestedRanges, SOURCE_RANGES_PATH } from '../../../service/source-ranges.js';
import { CCM_SOURCE, LBC_SOURCE, PREFIX } from '../keys.js';
import { listenersOf } from '../listeners.js';
import { refused, refusedByAws } from '../outcomes.js';
import { groupsOf } from '../security-groups.js';
import { isCcm } from '../settings.js';

/** Whether the controller writes the ranges into some security group. */
function writesRanges(lb: LoadBalancer): boolean {
  if (groupsOf(lb) === 'managed') return true;
  return isCcm(lb) && lb.kind === 'nlb' && !lb.settings.disableSecurityGroupIngress && listenersOf(lb).length > 0;
}

function ipv6Problem(lb: LoadBalancer, range: string, path: Path): Problem | undefined {
  const at = { path, cause: range };
  const subject = `The source range ${quote(range)} is IPv6`;
  if (isCcm(lb)) {
    const message = `${subject}, and the AWS CCM puts it in an IPv4 security group rule.`;
    return refusedByAws(lb, { ...at, message, remedy: "Remove it: the CCM's load balancers are IPv4 only." });
  }
  if (lb.text('ip-address-type') === 'dualstack') return undefined;
  const remedy = `Set ${PREFIX}ip-address-type: "dualstack", or remove the range.`;
  return refused(lb, { ...at, message: `${subject}, and the NLB is not dualstack.`, remedy });
}

export const sourceRangeForm: Rule<LoadBalancer> = {
  id: 'aws/source-range-form',
  summary:
    'A source range that the API server accepts and the controller cannot use: IPv6 without dualstack, or padded.',
  source: `${CCM_SOURCE}/aws.go EnsureLoadBalancer; ${LBC_SOURCE}/service/model_build_managed_sg.go buildCIDRsFromSourceRanges`,
  check(lb, report) {
    const { ranges, path } = requestedRanges(lb.service);
    if (ranges.length === 0 || !writesRanges(lb)) return;
    for (const range of ranges) {
      const problem = range.includes(':') && ipv6Problem(lb, range, path);
      if (problem) report(problem);
    }
    if (isCcm(lb)) return;
    lb.service.loadBalancerSourceRanges.forEach((range, index) => {
      if (range === range.trim()) return;
      const item = [...SOURCE_RANGES_PATH, index];
      report(
        refusedByAws(lb, {
          path: item,
          cause: range,
          message: `spec.loadBalancerSourceRanges: ${quote(range)} is sent with its spaces.`,
          remedy: `Write ${quote(range.trim())}.`,
          fix: [{ path: item, set: range.trim() }],
        }),
      );
    });
  },
};
