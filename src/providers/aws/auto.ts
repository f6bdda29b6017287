import type { Rule } from '../../model/finding.js';
import type { Controller } from '../../service/provider.js';
import { creationOnly } from './changes/creation-only.js';
import { schemeChange } from './changes/scheme-change.js';
import { autoExposure, SET_SCHEME_INTERNAL } from './exposure.js';
import { autoIgnores } from './ignores/auto.js';
import { listenersOf } from './listeners.js';
import { accessLogBucket } from './rules/access-log-bucket.js';
import { addresses } from './rules/addresses.js';
import { alreadyClaimed, claims } from './rules/already-claimed.js';
import { attributeConflict } from './rules/attribute-conflict.js';
import { attribute } from './rules/attribute.js';
import { healthPort } from './rules/health-port.js';
import { healthTimeout } from './rules/health-timeout.js';
import { ipFamily } from './rules/ip-family.js';
import { listedPort } from './rules/listed-port.js';
import { loadBalancerIP } from './rules/load-balancer-ip.js';
import { noCertificate } from './rules/no-certificate.js';
import { noClientAllowed } from './rules/no-client-allowed.js';
import { lbcNodePorts } from './rules/no-node-ports.js';
import { protocol } from './rules/protocol.js';
import { repeatedItem } from './rules/repeated-item.js';
import { resourceTag } from './rules/resource-tag.js';
import { sessionAffinity } from './rules/session-affinity.js';
import { sharedPort } from './rules/shared-port.js';
import { sourceRangeForm } from './rules/source-range-form.js';
import { sourceRangesDropped } from './rules/source-ranges-dropped.js';
import { tlsPort } from './rules/tls-port.js';
import { enforcedRanges } from './security-groups.js';
import { quotaRules } from './targets/index.js';
import { usageOf } from './targets/quotas.js';
import { targetsOf } from './targets/selection.js';

/** Auto Mode is closed source, so what is certain of the Load Balancer Controller is only likely of it. */
const unverified = <Subject>(rule: Rule<Subject>): Rule<Subject> => ({
  ...rule,
  check: (subject, report) =>
    rule.check(subject, (problem) =>
      report({
        ...problem,
        severity: 'warning',
        message: `${problem.message} (Inferred from the Load Balancer Controller; Auto Mode is closed source.)`,
      }),
    ),
});

export const auto: Controller = {
  id: 'eks-auto',
  name: 'EKS Auto Mode',
  hidden: true,
  lbKinds: { nlb: 'a Network Load Balancer' },
  settings: {},
  rules: [
    protocol,
    sessionAffinity,
    loadBalancerIP,
    noCertificate,
    resourceTag,
    alreadyClaimed,
    ...[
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
      lbcNodePorts,
    ].map(unverified),
    ...quotaRules,
  ],
  changes: [unverified(schemeChange), unverified(creationOnly)],
  ignores: autoIgnores,
  claims,
  exposure: autoExposure,
  privateRemedy: () => SET_SCHEME_INTERNAL,
  listeners: listenersOf,
  sourceRanges: enforcedRanges,
  targets: targetsOf,
  usage: usageOf,
};
