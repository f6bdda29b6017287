import type { Controller } from '../../service/provider.js';
import { attributeStays } from './changes/attribute-stays.js';
import { creationOnly } from './changes/creation-only.js';
import { nlbKept } from './changes/nlb-kept.js';
import { released } from './changes/released.js';
import { schemeChange } from './changes/scheme-change.js';
import { securityGroupsChange } from './changes/security-groups-change.js';
import { lbcExposure, SET_SCHEME_INTERNAL } from './exposure.js';
import { lbcIgnores } from './ignores/lbc.js';
import { listenersOf } from './listeners.js';
import { claims } from './rules/already-claimed.js';
import { basicRules, lbcRules, settingRules } from './rules/index.js';
import { legacyType } from './rules/legacy-type.js';
import { lbcNodePorts } from './rules/no-node-ports.js';
import { serviceType } from './rules/service-type.js';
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
  rules: [...basicRules, ...settingRules, ...lbcRules, serviceType, legacyType, lbcNodePorts, ...targetRules],
  changes: [released, nlbKept, schemeChange, securityGroupsChange, creationOnly, attributeStays, ...targetChanges],
  ignores: lbcIgnores,
  claims,
  exposure: lbcExposure,
  privateRemedy: () => SET_SCHEME_INTERNAL,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: targetsOf,
  usage: usageOf,
};
