import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { requestedRanges, restricts, SOURCE_RANGES_PATH } from '../../../service/source-ranges.js';
import { CCM_SOURCE, LBC_SOURCE } from '../keys.js';
import { gapOf, groupsOf } from '../security-groups.js';

export const sourceRangesDropped: Rule<LoadBalancer> = {
  id: 'aws/source-ranges-dropped',
  summary: 'Source ranges are set, and no security group rule enforces them.',
  source: `${CCM_SOURCE}/aws.go buildELBSecurityGroupList; ${LBC_SOURCE}/service/model_build_target_group.go buildTargetGroupBindingNetworkingLegacy`,
  check(lb, report) {
    const { ranges, path } = requestedRanges(lb.service);
    const gap = restricts(ranges) ? gapOf(lb) : undefined;
    if (!gap) return;
    const subject = path === SOURCE_RANGES_PATH ? 'spec.loadBalancerSourceRanges' : 'load-balancer-source-ranges';
    report({
      severity: gap.severity,
      effect: 'ignored',
      path,
      cause: groupsOf(lb),
      message: `The source ranges in ${subject} are not enforced: ${gap.because}.`,
      remedy: gap.remedy,
    });
  },
};
