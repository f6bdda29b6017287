import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { pairsOf } from '../keys.js';
import { refusedByAws } from '../outcomes.js';
import { isCcm } from '../settings.js';
import { liveService } from '../stored.js';

export const accessLogBucket: Rule<LoadBalancer> = {
  id: 'aws/access-log-bucket',
  summary: 'Access logs are turned on with no bucket.',
  source: 'ELBv2 API LoadBalancerAttribute; ELB API AccessLog',
  check(lb, report) {
    const attributes = pairsOf(lb, 'attributes');
    const byKey = lb.bool('access-log-enabled') === true;
    if (!byKey && attributes.get('access_logs.s3.enabled') !== 'true') return;
    const bucket =
      (byKey ? lb.text('access-log-s3-bucket-name') : undefined) ?? attributes.get('access_logs.s3.bucket');
    if (bucket) return;
    const name = byKey ? 'access-log-enabled' : 'attributes';
    const problem = refusedByAws(lb, {
      path: lb.path(name),
      cause: 'bucket',
      message: `${lb.label(name)} turns access logs on, but no bucket is named.`,
      remedy: byKey ? `Set ${lb.key('access-log-s3-bucket-name')}.` : 'Add access_logs.s3.bucket=<bucket> to it.',
    });
    // Only the CCM clears a bucket that is no longer named, so a live NLB of another controller may still have one.
    report(!isCcm(lb) && liveService(lb) ? { ...problem, severity: 'warning' } : problem);
  },
};
