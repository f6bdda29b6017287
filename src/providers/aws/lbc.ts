import type { Controller } from '../../service/provider.js';
import { lbcExposure, SET_SCHEME_INTERNAL } from './exposure.js';
import { listenersOf } from './listeners.js';
import { enforcedRanges } from './security-groups.js';
import { lbcSettings, type LbcSettings } from './settings.js';
import { targetChanges, targetRules } from './targets/index.js';
import { usageOf } from './targets/quotas.js';
import { targetsOf } from './targets/selection.js';

export const lbc: Controller<LbcSettings> = {
  id: 'aws-lbc',
  name: 'the AWS Load Balancer Controller',
  lbKinds: { nlb: 'a Network Load Balancer' },
  settings: lbcSettings,
  rules: [...targetRules],
  changes: [...targetChanges],
  exposure: lbcExposure,
  privateRemedy: () => SET_SCHEME_INTERNAL,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: targetsOf,
  usage: usageOf,
};
