import type { Controller } from '../../service/provider.js';
import { ccmExposure, ccmPrivateRemedy } from './exposure.js';
import { listenersOf } from './listeners.js';
import { enforcedRanges } from './security-groups.js';
import { ccmSettings, type CcmSettings } from './settings.js';
import { targetChanges, targetRules } from './targets/index.js';
import { usageOf } from './targets/quotas.js';
import { noNewCcmNlb } from './targets/rules/no-new-ccm-nlb.js';
import { targetsOf } from './targets/selection.js';

export const ccm: Controller<CcmSettings> = {
  id: 'aws-ccm',
  name: 'the AWS CCM',
  hidden: true,
  lbKinds: { classic: 'a Classic load balancer', nlb: 'a Network Load Balancer' },
  settings: ccmSettings,
  rules: [...targetRules, noNewCcmNlb],
  changes: [...targetChanges],
  exposure: ccmExposure,
  privateRemedy: ccmPrivateRemedy,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: targetsOf,
  usage: usageOf,
};
