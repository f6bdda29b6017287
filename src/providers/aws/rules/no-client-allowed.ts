import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { requestedRanges } from '../../../service/source-ranges.js';
import { inEffect } from '../ignores/common.js';
import { LBC_SOURCE } from '../keys.js';

export const noClientAllowed: Rule<LoadBalancer> = {
  id: 'aws/no-client-allowed',
  summary: 'An empty list of prefix lists closes the load balancer to every client.',
  source: `${LBC_SOURCE}/service/model_build_managed_sg.go buildCIDRsFromSourceRanges`,
  check(lb, report) {
    const name = 'security-group-prefix-lists';
    if (lb.list(name)?.length !== 0 || !inEffect(lb, name) || requestedRanges(lb.service).ranges.length > 0) return;
    report({
      severity: 'warning',
      path: lb.path(name),
      cause: '',
      message: `${lb.label(name)} is empty. Its mere presence removes the rule for 0.0.0.0/0, so no client can connect.`,
      remedy: 'List a prefix list, or remove the annotation.',
    });
  },
};
