import { isLabelKey } from '../../../../grammar/labels.js';
import type { Rule } from '../../../../model/finding.js';
import { capitalise, quote } from '../../../../model/text.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { LBC_SOURCE } from '../../keys.js';
import { isCcm } from '../../settings.js';
import { GROUPS, impossibleItems, SELECTOR } from '../selection.js';

const MOST_REPORTED = 10;

export const invalidSelector: Rule<LoadBalancer> = {
  id: 'aws/invalid-selector',
  summary:
    'An item of target-node-labels that is no valid label, such as key!=value. The Load Balancer Controller fails on it, and the CCM matches no node.',
  source: `${LBC_SOURCE}/backend/endpoint_utils.go GetTrafficProxyNodeSelector`,
  check(lb, report) {
    for (const [key, value] of impossibleItems(lb).slice(0, MOST_REPORTED)) {
      const fault = isLabelKey(key) ? `${quote(value)} is not a label value` : `${quote(key)} is not a label key`;
      report({
        severity: isCcm(lb) ? 'warning' : 'error',
        path: lb.path(SELECTOR),
        cause: `${key}=${value}`,
        message: `${lb.label(SELECTOR)}: ${fault}. ${capitalise(lb.controller.name)} ${isCcm(lb) ? 'finds no such node' : 'cannot build a node selector from it'}, so the load balancer gets no targets.`,
        remedy: `Write key=value pairs, with no spaces and no trailing comma; there is no !=, == or "in". For several node groups, use ${lb.key(GROUPS)}.`,
        effect: isCcm(lb) ? undefined : 'refused',
      });
    }
  },
};
