import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CCM_SOURCE, LBC_SOURCE } from '../keys.js';
import { refusedByAws } from '../outcomes.js';
import { isCcm } from '../settings.js';
import { checksLocalEndpoints } from '../target-groups.js';

const TIMEOUT = 'healthcheck-timeout';
const INTERVAL = 'healthcheck-interval';

export const healthTimeout: Rule<LoadBalancer> = {
  id: 'aws/health-timeout',
  summary: 'The timeout of the health check does not fit in its interval. Defaults count.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go getExpectedHealthCheck; ${LBC_SOURCE}/service/model_build_target_group.go buildTargetGroupHealthCheckConfig`,
  check(lb, report) {
    const [stated, statedInterval] = [lb.number(TIMEOUT), lb.number(INTERVAL)];
    if ((stated ?? statedInterval) === undefined || lb.isInvalid(TIMEOUT) || lb.isInvalid(INTERVAL)) return;
    const classic = lb.kind === 'classic';
    // The CCM sends no timeout for an NLB, and neither did the Load Balancer Controller before 2.4.6.
    if (isCcm(lb) ? !classic : !lb.atLeast('2.4.6')) return;
    const timeout = stated ?? (classic ? 5 : checksLocalEndpoints(lb) ? 6 : 10);
    const interval = statedInterval ?? 10;
    const outOfRange = interval < 5 || timeout > (classic ? 60 : 120);
    if (outOfRange || (classic ? timeout < interval : timeout <= interval)) return;
    const describe = (name: string, value: number): string =>
      `${lb.label(name)} is ${value}${lb.has(name) ? '' : ' by default'}`;
    const limit = classic ? 'less than' : 'at most';
    report(
      refusedByAws(lb, {
        path: lb.path(stated === undefined ? INTERVAL : TIMEOUT),
        cause: '',
        message: `${describe(TIMEOUT, timeout)} and ${describe(INTERVAL, interval)}, but the timeout must be ${limit} the interval.`,
        remedy: `Set ${lb.key(TIMEOUT)} to ${limit} ${interval}, or raise the interval.`,
      }),
    );
  },
};
