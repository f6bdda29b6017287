import type { Checker } from '../model/checker.js';
import { readNode } from './node.js';
import { neverInitialised } from './rules/never-initialised.js';
import { providerId } from './rules/provider-id.js';
import { taintStays } from './rules/taint-stays.js';

/** All are warnings: refusing a Node would keep its machine out of the cluster. */
const rules = [providerId, neverInitialised, taintStays];

export const nodes: Checker = {
  rules,
  kinds: ['Node'],
  check: (object, context) => (object.apiVersion === 'v1' ? context.run(rules, readNode(object, context)) : undefined),
};
