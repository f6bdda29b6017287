import { staleSelector } from './changes/stale-selector.js';
import { targetsEmptied } from './changes/targets-emptied.js';
import { attachmentQuota } from './rules/attachment-quota.js';
import { invalidNodeGroups } from './rules/invalid-node-groups.js';
import { invalidSelector } from './rules/invalid-selector.js';
import { listenerQuota } from './rules/listener-quota.js';
import { misreadSelector } from './rules/misread-selector.js';
import { noTargets } from './rules/no-targets.js';
import { nodeGroupsCap } from './rules/node-groups-cap.js';
import { nodeGroupsUnread } from './rules/node-groups-unread.js';
import { securityGroupQuota } from './rules/security-group-quota.js';
import { targetQuota } from './rules/target-quota.js';
import { unknownNodeGroup } from './rules/unknown-node-group.js';

/** These hold for Auto Mode too, since the limits are AWS's own. */
export const quotaRules = [targetQuota, listenerQuota];

/** For the controllers whose source we can read. */
export const targetRules = [
  invalidSelector,
  misreadSelector,
  nodeGroupsUnread,
  invalidNodeGroups,
  unknownNodeGroup,
  nodeGroupsCap,
  noTargets,
  ...quotaRules,
  securityGroupQuota,
  attachmentQuota,
];

export const targetChanges = [targetsEmptied, staleSelector];
