import type { Checker } from '../../model/checker.js';
import { annotationsOf } from '../../model/object.js';
import { Service } from '../../service/service.js';
import { FIREWALL_MANAGED } from './keys.js';
import { firewallManaged } from './rules/firewall-managed.js';

const rules = [firewallManaged];

/** The firewall controller reads Services that have no load balancer, and so no owner. */
export const nodePorts: Checker = {
  rules,
  kinds: ['Service'],
  check: (object, context) =>
    Object.hasOwn(annotationsOf(object), FIREWALL_MANAGED)
      ? context.run(rules, new Service(object, context.manifest))
      : undefined,
};
