import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CLASS_PATH } from '../../../service/ownership.js';
import { FORWARDING_RULES, STANDALONE_CLASS } from '../names.js';

const MOST_RULES = 10;

export const customForwardingRules: Rule<LoadBalancer> = {
  id: 'gcp/custom-forwarding-rules',
  summary: 'The standalone class with no forwarding rule, or with more than ten.',
  source: 'kubernetes/ingress-gce pkg/l4/controllers/standalonenegcontroller.go syncStandaloneNEGLB',
  check(lb, report) {
    if (lb.kind !== 'standalone' || lb.isInvalid(FORWARDING_RULES)) return;
    const key = lb.key(FORWARDING_RULES);
    const { length } = lb.list(FORWARDING_RULES) ?? [];
    if (length === 0) {
      report({
        severity: 'error',
        path: lb.find(FORWARDING_RULES) ? lb.path(FORWARDING_RULES) : CLASS_PATH,
        cause: 'none',
        message: `${key} names no forwarding rule. With spec.loadBalancerClass ${STANDALONE_CLASS}, ingress-gce makes none itself, so the Service gets no address.`,
        remedy: `Put the name of an external forwarding rule in ${key}.`,
        effect: 'refused',
      });
    } else if (length > MOST_RULES) {
      report({
        severity: 'warning',
        path: lb.path(FORWARDING_RULES),
        cause: 'many',
        message: `${key} names ${length} forwarding rules, and ingress-gce uses only the first ${MOST_RULES} in alphabetical order.`,
        remedy: `List at most ${MOST_RULES}.`,
        effect: 'ignored',
      });
    }
  },
};
