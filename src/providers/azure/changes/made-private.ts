import type { Rule } from '../../../model/finding.js';
import type { Change } from '../../../service/provider.js';
import { wasMeantPrivate } from '../../../service/changes/meant-private.js';
import { familiesOf, INTERNAL, SUBNET } from '../frontend.js';
import { isManaged, pinOf } from '../pins.js';
import { UPSTREAM, type Settings } from '../settings.js';
import { privateLinkLoss, WAIVE } from '../updates.js';

export const madePrivate: Rule<Change<Settings>> = {
  id: 'azure/made-private',
  summary: 'An update replaces a public frontend with a private one. A warning if it was always meant to be private.',
  source: `${UPSTREAM}/azure_loadbalancer.go reconcileService, shouldReleaseExistingOwnedPublicIP`,
  check({ before, after }, report) {
    if (before.exposure !== 'public' || !after?.is(before.controller) || after.exposure !== 'private') return;
    const repairs = wasMeantPrivate(before) || Boolean(before.find(SUBNET)?.text.trim());
    const deleted = before.derive(familiesOf).some((family) => isManaged(pinOf(before, family)));
    report({
      severity: repairs ? 'warning' : 'error',
      path: after.path(INTERNAL),
      cause: '',
      message: `${INTERNAL} becomes "true", so the Azure CCM replaces the frontend and the Service gets a new, private address.${deleted ? ' Its public IP is deleted for good.' : ''}${privateLinkLoss(before)}`,
      remedy: repairs
        ? 'Move clients to the new address.'
        : `Create a second, internal Service and move clients to it. ${WAIVE}`,
      effect: 'replaced',
    });
  },
};
