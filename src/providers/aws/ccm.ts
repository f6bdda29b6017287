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
import { accessLogBucket } from './rules/access-log-bucket.js';
import { addresses } from './rules/addresses.js';
import { alreadyClaimed, claims } from './rules/already-claimed.js';
import { attributeConflict } from './rules/attribute-conflict.js';
import { healthTimeout } from './rules/health-timeout.js';
import { internalInverted } from './rules/internal-inverted.js';
import { ipFamily } from './rules/ip-family.js';
import { kindMismatch } from './rules/kind-mismatch.js';
import { loadBalancerIP } from './rules/load-balancer-ip.js';
import { noCertificate } from './rules/no-certificate.js';
import { ccmNodePorts } from './rules/no-node-ports.js';
import { protocol } from './rules/protocol.js';
import { refusedAnnotation } from './rules/refused-annotation.js';
import { repeatedItem } from './rules/repeated-item.js';
import { resourceTag } from './rules/resource-tag.js';
import { sessionAffinity } from './rules/session-affinity.js';
import { sourceRangeForm } from './rules/source-range-form.js';
import { sourceRangesDropped } from './rules/source-ranges-dropped.js';
import { tlsPort } from './rules/tls-port.js';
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
    protocol,
    sessionAffinity,
    loadBalancerIP,
    noCertificate,
    resourceTag,
    alreadyClaimed,
    tlsPort,
    sourceRangesDropped,
    sourceRangeForm,
    ipFamily,
    addresses,
    repeatedItem,
    healthTimeout,
    accessLogBucket,
    attributeConflict,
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
