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
import { accessLogBucket } from './rules/access-log-bucket.js';
import { addresses } from './rules/addresses.js';
import { alreadyClaimed, claims } from './rules/already-claimed.js';
import { attributeConflict } from './rules/attribute-conflict.js';
import { attribute } from './rules/attribute.js';
import { healthPort } from './rules/health-port.js';
import { healthTimeout } from './rules/health-timeout.js';
import { ipFamily } from './rules/ip-family.js';
import { legacyType } from './rules/legacy-type.js';
import { listedPort } from './rules/listed-port.js';
import { loadBalancerIP } from './rules/load-balancer-ip.js';
import { noCertificate } from './rules/no-certificate.js';
import { noClientAllowed } from './rules/no-client-allowed.js';
import { lbcNodePorts } from './rules/no-node-ports.js';
import { protocol } from './rules/protocol.js';
import { repeatedItem } from './rules/repeated-item.js';
import { resourceTag } from './rules/resource-tag.js';
import { serviceType } from './rules/service-type.js';
import { sessionAffinity } from './rules/session-affinity.js';
import { sharedPort } from './rules/shared-port.js';
import { sourceRangeForm } from './rules/source-range-form.js';
import { sourceRangesDropped } from './rules/source-ranges-dropped.js';
import { tlsPort } from './rules/tls-port.js';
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
    sharedPort,
    healthPort,
    listedPort,
    attribute,
    noClientAllowed,
    serviceType,
    legacyType,
    lbcNodePorts,
    ...targetRules,
  ],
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
