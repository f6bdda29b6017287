import type { Rule } from '../../../../model/finding.js';
import { printable, quote, series } from '../../../../model/text.js';
import { shortKey, type LoadBalancer } from '../../../../service/load-balancer.js';
import { CCM_SOURCE, PREFIX } from '../../keys.js';
import { translateAnnotations } from '../../migrate-annotations.js';
import { lbcClassIn } from '../../settings.js';
import { liveService } from '../../stored.js';

export const noNewCcmNlb: Rule<LoadBalancer> = {
  id: 'aws/no-new-ccm-nlb',
  summary:
    'A new Network Load Balancer that the CCM would build, in a cluster that wants them from the Load Balancer Controller.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go isNLB`,
  optIn: true,
  check(lb, report) {
    if (lb.kind !== 'nlb' || liveService(lb)) return;
    const { annotations } = translateAnnotations(lb);
    const dropped = lb.annotations.filter(({ name, key }) => key.startsWith(PREFIX) && !annotations.has(name));
    const changed = [...annotations].filter(([name, value]) => lb.find(name)?.text !== value);
    const settings = changed.map(([name, value]) => `${printable(lb.key(name))}: ${quote(value)}`);
    const removal =
      dropped.length > 0
        ? ` Remove ${series(
            dropped.map(({ key }) => shortKey(key)),
            'and',
          )}.`
        : '';
    report({
      severity: 'error',
      path: lb.path('type'),
      cause: '',
      message: `${lb.label('type')}: "nlb" asks ${lb.controller.name} for a new NLB, and this cluster takes new ones only from the AWS Load Balancer Controller.`,
      remedy: `Set ${series([`spec.loadBalancerClass: ${lbcClassIn(lb.context)}`, ...settings], 'and')}.${removal} ccm-guard migrate writes the whole Service.`,
    });
  },
};
