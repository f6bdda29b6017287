import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';
import { checkChoice } from '../../setting.js';

export const loadBalancerMode: Rule<GcfgConfig> = {
  id: 'cloud-config/aws-load-balancer-mode',
  summary: 'With an unsupported health probe mode or NLB security group mode, no NLB reconciles.',
  source: 'kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildNLBHealthCheckConfiguration',
  check(config, report) {
    const global = config.block('Global');
    const failure = { severity: 'error', otherwise: `${config.ccm.name} fails to reconcile every NLB` } as const;
    checkChoice(
      global?.get('ClusterServiceLoadBalancerHealthProbeMode'),
      { values: ['Shared', 'ServiceNodePort'], ...failure },
      report,
    );
    checkChoice(global?.get('NLBSecurityGroupMode'), { values: ['Managed'], ...failure }, report);
  },
};
