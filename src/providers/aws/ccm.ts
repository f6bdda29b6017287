import { selectNodes, servesLoadBalancers } from '../../service/eligible-nodes.js';
import type { Controller } from '../../service/provider.js';
import { ccmExposure, ccmPrivateRemedy } from './exposure.js';
import { listenersOf } from './listeners.js';
import { enforcedRanges } from './security-groups.js';
import { ccmSettings, type CcmSettings } from './settings.js';

export const ccm: Controller<CcmSettings> = {
  id: 'aws-ccm',
  name: 'the AWS CCM',
  hidden: true,
  lbKinds: { classic: 'a Classic load balancer', nlb: 'a Network Load Balancer' },
  settings: ccmSettings,
  rules: [],
  changes: [],
  exposure: ccmExposure,
  privateRemedy: ccmPrivateRemedy,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: (lb) => selectNodes(lb, '', servesLoadBalancers),
};
