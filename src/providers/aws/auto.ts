import { selectNodes, servesLoadBalancers } from '../../service/eligible-nodes.js';
import type { Controller } from '../../service/provider.js';
import { autoExposure, SET_SCHEME_INTERNAL } from './exposure.js';
import { listenersOf } from './listeners.js';
import { enforcedRanges } from './security-groups.js';
import { targetTypeOf } from './target-groups.js';

export const auto: Controller = {
  id: 'eks-auto',
  name: 'EKS Auto Mode',
  hidden: true,
  lbKinds: { nlb: 'a Network Load Balancer' },
  settings: {},
  rules: [],
  changes: [],
  exposure: autoExposure,
  privateRemedy: () => SET_SCHEME_INTERNAL,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: (lb) => (targetTypeOf(lb) === 'ip' ? 'pods' : selectNodes(lb, '', servesLoadBalancers)),
};
