import type { Path, Rule } from '../../../model/finding.js';
import { asRecord } from '../../../model/object.js';
import { figure } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { STRONG_AFFINITY } from '../names.js';
import type { IngressGceSettings } from '../settings.js';

const SHORTEST = 60;
const LONGEST = 57_600;

export const strongSessionAffinity: Rule<LoadBalancer<IngressGceSettings>> = {
  id: 'gcp/strong-session-affinity',
  summary: 'Strong session affinity without ClientIP affinity, a timeout of 60 to 57,600 seconds, or its flag.',
  source: 'kubernetes/ingress-gce pkg/l4/resources/l4netlb.go checkStrongSessionAffinityRequirements',
  check(lb, report) {
    if (lb.string(STRONG_AFFINITY) === undefined) return;
    const label = lb.label(STRONG_AFFINITY);
    const refuse = (path: Path, cause: string, need: string, remedy: string): void =>
      report({
        severity: 'error',
        path,
        cause,
        message: `${label} needs ${need}, so ingress-gce fails at every sync.`,
        remedy: `${remedy}, or remove ${label}.`,
        effect: 'refused',
      });
    const path = lb.path(STRONG_AFFINITY);
    const timeout = asRecord(asRecord(lb.service.spec.sessionAffinityConfig).clientIP).timeoutSeconds;
    if (lb.settings.strongSessionAffinity === false) {
      refuse(path, 'flag', '--enable-l4lb-strong-sa, which is off', 'Turn that flag on');
    } else if (lb.service.sessionAffinity !== 'ClientIP') {
      refuse(path, 'affinity', 'ClientIP affinity, and the Service has none', 'Set spec.sessionAffinity: ClientIP');
    } else if (typeof timeout === 'number' && (timeout < SHORTEST || timeout > LONGEST)) {
      refuse(
        ['spec', 'sessionAffinityConfig', 'clientIP', 'timeoutSeconds'],
        String(timeout),
        `a timeout from ${SHORTEST} to ${figure(LONGEST)} seconds, and it is ${figure(timeout)}`,
        'Change spec.sessionAffinityConfig.clientIP.timeoutSeconds',
      );
    } else if (!lb.settings.strongSessionAffinity) {
      report({
        severity: 'warning',
        path,
        cause: 'flag',
        message: `${label} is only for allow-listed clusters. Without --enable-l4lb-strong-sa, ingress-gce fails at every sync.`,
        remedy: 'If that flag is on, set strongSessionAffinity: true on ingress-gce in the config.',
      });
    }
  },
};
