import { restricts } from '../../../service/source-ranges.js';
import { accessOf, ALLOWED_RANGES, SERVICE_TAGS, writesSecurityRules } from '../access.js';
import { isGateway } from '../frontend.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const sourceRangeConflict: AzureRule = {
  id: 'azure/source-range-conflict',
  summary: 'spec.loadBalancerSourceRanges is combined with ranges or service tags in an annotation.',
  source: `${UPSTREAM}/loadbalancer/accesscontrol.go NewAccessControl`,
  check(lb, report) {
    const { fromField, fromKeys } = lb.derive(accessOf);
    if (fromField.length === 0 || isGateway(lb)) return;
    for (const [name, ranges] of fromKeys) {
      if (ranges.length === 0) continue;
      report({
        severity: 'error',
        path: lb.path(name),
        cause: '',
        message: `${lb.label(name)} and spec.loadBalancerSourceRanges are both set. The Azure CCM fails on that at every sync, and again when the Service is deleted.`,
        remedy: 'Put all the ranges in one of the two.',
        effect: 'refused',
      });
    }
    if (!lb.has(SERVICE_TAGS) || !writesSecurityRules(lb) || !restricts(lb.service.loadBalancerSourceRanges)) return;
    report({
      severity: 'warning',
      path: lb.path(SERVICE_TAGS),
      cause: '',
      message: `${SERVICE_TAGS} conflicts with spec.loadBalancerSourceRanges. The security group admits both, but kube-proxy enforces the field and drops traffic from the tags.`,
      remedy: `Move the ranges to ${lb.key(ALLOWED_RANGES)}.`,
    });
  },
};
