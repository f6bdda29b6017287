import { selectNodes, servesLoadBalancers } from '../../service/eligible-nodes.js';
import type { Controller } from '../../service/provider.js';
import { lbcExposure, SET_SCHEME_INTERNAL } from './exposure.js';
import { listenersOf } from './listeners.js';
import { enforcedRanges } from './security-groups.js';
import { lbcSettings, type LbcSettings } from './settings.js';
import { targetTypeOf } from './target-groups.js';

export const lbc: Controller<LbcSettings> = {
  id: 'aws-lbc',
  name: 'the AWS Load Balancer Controller',
  lbKinds: { nlb: 'a Network Load Balancer' },
  settings: lbcSettings,
  rules: [],
  changes: [],
  exposure: lbcExposure,
  privateRemedy: () => SET_SCHEME_INTERNAL,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: (lb) => (targetTypeOf(lb) === 'ip' ? 'pods' : selectNodes(lb, '', servesLoadBalancers)),
};
