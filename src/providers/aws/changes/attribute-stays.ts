import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Change } from '../../../service/provider.js';
import { attributeFault } from '../attributes.js';
import { CCM_SOURCE, LBC_SOURCE, pairsOf } from '../keys.js';
import { isCcm } from '../settings.js';
import { PRESERVE_CLIENT_IP, targetTypeOf } from '../target-groups.js';

const ALSO_SET_BY: Readonly<Record<string, string>> = {
  'load_balancing.cross_zone.enabled': 'cross-zone-load-balancing-enabled',
  'access_logs.s3.enabled': 'access-log-enabled',
};

/** Whether the switch is still set by another key, or is reset by the controller. */
function isCovered(after: LoadBalancer, key: string): boolean {
  const other = ALSO_SET_BY[key];
  return other === undefined ? key === 'proxy_protocol_v2.enabled' && !isCcm(after) : after.has(other);
}

export const attributeStays: Rule<Change> = {
  id: 'aws/attribute-stays',
  summary: 'An update removes a switch from a list of attributes, and the controller leaves it as it was.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go buildTargetGroupAttributes; ${LBC_SOURCE}/deploy/elbv2/load_balancer_attributes_reconciler.go Reconcile`,
  check({ before, after }, report) {
    if (after?.controller !== before.controller || after.exposure !== before.exposure) return;
    for (const name of ['attributes', 'target-group-attributes']) {
      const replaced = name === 'target-group-attributes' && targetTypeOf(before) !== targetTypeOf(after);
      if (replaced || after.isInvalid(name)) continue;
      for (const [key, value] of pairsOf(before, name)) {
        const usual = key === PRESERVE_CLIENT_IP && targetTypeOf(after) === 'instance';
        if (value !== String(!usual) || pairsOf(after, name).has(key) || isCovered(after, key)) continue;
        if (attributeFault(before.find(name), key, value)) continue;
        report({
          severity: 'warning',
          effect: 'ignored',
          path: after.path(name),
          cause: key,
          message: `${after.label(name)} no longer has ${key}, but ${after.controller.name} sets only the attributes that are listed, so it stays ${value}.`,
          remedy: `Write ${key}=${String(usual)} to turn it ${usual ? 'on' : 'off'}.`,
        });
      }
    }
  },
};
