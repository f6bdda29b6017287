import { parseInteger } from '../../../grammar/go.js';
import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { LBC_SOURCE } from '../keys.js';
import { refused } from '../outcomes.js';
import { targetTypeOf } from '../target-groups.js';

const NAME = 'healthcheck-port';

export const healthPort: Rule<LoadBalancer> = {
  id: 'aws/health-port',
  summary: 'The health check names a port that cannot be resolved to a number.',
  source: `${LBC_SOURCE}/service/model_build_target_group.go buildTargetGroupHealthCheckPort`,
  check(lb, report) {
    const text = lb.text(NAME);
    if (text === undefined || text === 'traffic-port' || parseInteger(text) !== undefined) return;
    const names = lb.atLeast('2.6.2');
    const port = names ? lb.service.ports.find(({ name }) => name === text) : undefined;
    if (port && (typeof port.targetPort === 'number' || targetTypeOf(lb) === 'instance')) return;
    const fault = port
      ? 'has a named targetPort, which cannot be resolved for IP targets'
      : `is not a number${names ? ', the name of a Service port' : ''} or "traffic-port"`;
    report(
      refused(lb, {
        path: lb.path(NAME),
        cause: text,
        message: `${lb.label(NAME)}: ${quote(text)} ${fault}.`,
        remedy: 'Write the number of the port that the targets listen on, or "traffic-port".',
      }),
    );
  },
};
