import type { Controller } from '../../service/provider.js';
import { abandoned } from './changes/abandoned.js';
import { attributeStays } from './changes/attribute-stays.js';
import { creationOnly } from './changes/creation-only.js';
import { kindChange } from './changes/kind-change.js';
import { listenerProtocolChange } from './changes/listener-protocol-change.js';
import { schemeChange } from './changes/scheme-change.js';
import { ccmExposure, ccmPrivateRemedy } from './exposure.js';
import { ccmIgnores } from './ignores/ccm.js';
import { listenersOf } from './listeners.js';
import { claims } from './rules/already-claimed.js';
import { basicRules, settingRules } from './rules/index.js';
import { internalInverted } from './rules/internal-inverted.js';
import { kindMismatch } from './rules/kind-mismatch.js';
import { ccmNodePorts } from './rules/no-node-ports.js';
import { refusedAnnotation } from './rules/refused-annotation.js';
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
  rules: [
    ...basicRules,
    ...settingRules,
    internalInverted,
    refusedAnnotation,
    kindMismatch,
    ...ccmNodePorts,
    ...targetRules,
    noNewCcmNlb,
  ],
  changes: [
    abandoned,
    kindChange,
    schemeChange,
    creationOnly,
    attributeStays,
    listenerProtocolChange,
    ...targetChanges,
  ],
  ignores: ccmIgnores,
  claims,
  exposure: ccmExposure,
  privateRemedy: ccmPrivateRemedy,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: targetsOf,
  usage: usageOf,
};
