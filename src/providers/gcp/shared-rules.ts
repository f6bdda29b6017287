import type { Rule } from '../../model/finding.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import type { Change } from '../../service/provider.js';
import { addressChange } from './changes/address-change.js';
import { ruleRecreated } from './changes/rule-recreated.js';
import { schemeChange } from './changes/scheme-change.js';
import { subnetChange } from './changes/subnet-change.js';
import { tierChange } from './changes/tier-change.js';
import { addressClash } from './rules/address-clash.js';
import { loadBalancerIP } from './rules/load-balancer-ip.js';
import { lowercaseInternal } from './rules/lowercase-internal.js';
import { noTargets } from './rules/no-targets.js';
import { nodeLimit } from './rules/node-limit.js';
import { protocols } from './rules/protocols.js';
import { sourceRangeFamily } from './rules/source-range-family.js';
import { unreadAddress } from './rules/unread-address.js';

/** The rules of both controllers. */
export const sharedRules: readonly Rule<LoadBalancer>[] = [
  protocols,
  sourceRangeFamily,
  loadBalancerIP,
  unreadAddress,
  addressClash,
  noTargets,
  nodeLimit,
  lowercaseInternal,
];

export const sharedChanges: readonly Rule<Change>[] = [
  schemeChange,
  tierChange,
  subnetChange,
  addressChange,
  ruleRecreated,
];
