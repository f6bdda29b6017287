import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CCM_SOURCE, pairsOf } from '../keys.js';
import { carriesUdp, listenersOf } from '../listeners.js';
import { refused, refusedByAws } from '../outcomes.js';
import { isCcm } from '../settings.js';
import { liveService } from '../stored.js';
import { PRESERVE_CLIENT_IP, targetGroupAttribute } from '../target-groups.js';

const NAME = 'target-group-attributes';
const DRAINING = 'target_health_state.unhealthy.draining_interval_seconds';
const TERMINATION = 'target_health_state.unhealthy.connection_termination.enabled';

export const attributeConflict: Rule<LoadBalancer> = {
  id: 'aws/attribute-conflict',
  summary: "A target group attribute that the port's protocol, or another attribute, rules out.",
  source: `${CCM_SOURCE}/aws_validations.go validateServiceAnnotationTargetGroupAttributes; ELBv2 API TargetGroupAttribute`,
  check(lb, report) {
    if (!lb.annotations.some(({ name }) => name.startsWith(NAME))) return;
    for (const listener of listenersOf(lb)) {
      const { port } = listener;
      const valueOf = (key: string): string | undefined => targetGroupAttribute(lb, port, key);
      const holder = (key: string): string => (pairsOf(lb, `${NAME}.${port}`).get(key) ? `${NAME}.${port}` : NAME);
      if (carriesUdp(listener) && valueOf(PRESERVE_CLIENT_IP) === 'false') {
        const name = holder(PRESERVE_CLIENT_IP);
        report(
          (isCcm(lb) ? refused : refusedByAws)(lb, {
            path: lb.path(name),
            cause: `UDP/${port}`,
            message: `${lb.label(name)} has ${PRESERVE_CLIENT_IP}=false, but client addresses are always preserved on UDP port ${port}.`,
            remedy: `Remove ${PRESERVE_CLIENT_IP}=false.`,
          }),
        );
      }
      if (Number(valueOf(DRAINING)) > 0 && valueOf(TERMINATION) !== 'false') {
        const name = holder(DRAINING);
        const fault = {
          path: lb.path(name),
          cause: `draining/${port}`,
          message: `${lb.label(name)} sets ${DRAINING} for port ${port}, which needs ${TERMINATION}=false.`,
          remedy: `Add ${TERMINATION}=false.`,
        };
        // A live target group keeps an attribute that is no longer named.
        const mayHaveIt = liveService(lb) && valueOf(TERMINATION) === undefined;
        report(mayHaveIt ? { ...fault, severity: 'warning' } : refusedByAws(lb, fault));
      }
    }
  },
};
