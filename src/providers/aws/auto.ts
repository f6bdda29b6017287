import type { Controller } from '../../service/provider.js';
import { autoExposure, SET_SCHEME_INTERNAL } from './exposure.js';
import { listenersOf } from './listeners.js';
import { enforcedRanges } from './security-groups.js';
import { quotaRules } from './targets/index.js';
import { usageOf } from './targets/quotas.js';
import { targetsOf } from './targets/selection.js';

export const auto: Controller = {
  id: 'eks-auto',
  name: 'EKS Auto Mode',
  hidden: true,
  lbKinds: { nlb: 'a Network Load Balancer' },
  settings: {},
  rules: [...quotaRules],
  changes: [],
  exposure: autoExposure,
  privateRemedy: () => SET_SCHEME_INTERNAL,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: targetsOf,
  usage: usageOf,
};
