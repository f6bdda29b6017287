import type { Controller } from '../../service/provider.js';
import { requestedRanges } from '../../service/source-ranges.js';
import { claims } from './addresses.js';
import { leakedBackend } from './changes/leaked-backend.js';
import { leakedTeardown } from './changes/leaked-teardown.js';
import { noMigration } from './changes/no-migration.js';
import { listeners } from './frontend.js';
import { ignoredByCcm } from './ignores.js';
import { ipv4Only } from './rules/ipv4-only.js';
import { legacyClass } from './rules/legacy-class.js';
import { exposure, privateRemedy } from './scheme.js';
import { ccmSettings, type CcmSettings } from './settings.js';
import { sharedChanges, sharedRules } from './shared-rules.js';
import { ccmTargets, ccmUsage } from './targets.js';

export const ccm: Controller<CcmSettings> = {
  id: 'gcp-ccm',
  name: 'the GCP CCM',
  hidden: true,
  lbKinds: { internal: 'an internal load balancer', 'target-pool': 'an external load balancer with a target pool' },
  settings: ccmSettings,
  rules: [...sharedRules, legacyClass, ipv4Only],
  changes: [...sharedChanges, leakedTeardown, leakedBackend, noMigration],
  exposure,
  privateRemedy,
  listeners,
  sourceRanges: (lb) => requestedRanges(lb.service).ranges,
  targets: ccmTargets,
  usage: ccmUsage,
  claims,
  ignores: ignoredByCcm,
};
