import { quote } from '../../../model/text.js';
import { hasPrivateLink, isFloatingIpOff, isInternal, PLS_CREATE, PLS_GROUP, PLS_NAME, subnetOf } from '../frontend.js';
import { groupOf, isManaged, mayBeSameGroup, pinOf } from '../pins.js';
import { UPSTREAM, type AzureLb } from '../settings.js';
import { keptFamilies, onSameLoadBalancer, WAIVE } from '../updates.js';

/** getPrivateLinkServiceName: `pls-`, then the frontend's name. */
const DEFAULT_NAME = /^pls-a[0-9a-f]{31}/i;

const differ = (a: string | undefined, b: string | undefined): boolean => a?.toLowerCase() !== b?.toLowerCase();

/** A request that the controller refused left nothing to rename or leak. */
const wasBuilt = (lb: AzureLb): boolean =>
  hasPrivateLink(lb) && (isInternal(lb) || isFloatingIpOff(lb)) && lb.string(PLS_NAME) !== '';

/** The private link service goes with its frontend, and the rules on that speak for it. */
function keepsFrontend(before: AzureLb, after: AzureLb): boolean {
  const [was, now] = [pinOf(before, 'IPv4')?.text, pinOf(after, 'IPv4')?.text];
  const keepsAddress =
    !differ(was, now) || (now === undefined ? isInternal(after) : before.service.ingress.includes(now));
  const movesPublicIp = isManaged(pinOf(after, 'IPv4')) && !mayBeSameGroup(groupOf(before), groupOf(after));
  return (
    keepsAddress &&
    !movesPublicIp &&
    !differ(subnetOf(before), subnetOf(after)) &&
    keptFamilies(before, after).includes('IPv4')
  );
}

export const privateLinkChanged = onSameLoadBalancer(
  {
    id: 'azure/private-link-changed',
    summary: 'An update turns off, renames or moves a private link service. The controller can do none of these.',
    source: `${UPSTREAM}/azure_privatelinkservice.go reconcilePrivateLinkService, getPrivateLinkServiceName`,
  },
  (before, after, report) => {
    if (!wasBuilt(before) || !keepsFrontend(before, after)) return;
    if (!hasPrivateLink(after)) {
      report({
        severity: 'error',
        path: after.path(PLS_CREATE),
        cause: '',
        message: `${PLS_CREATE} is no longer "true", but the Azure CCM deletes a private link service only with its frontend. It stays live, and its consumers keep their access.`,
        remedy: `Recreate the Service, or delete the private link service in Azure yourself. ${WAIVE}`,
        effect: 'leaked',
      });
      return;
    }
    const [was, now] = [before.string(PLS_NAME), after.string(PLS_NAME)];
    if (differ(before.string(PLS_GROUP), after.string(PLS_GROUP))) {
      report({
        severity: 'warning',
        path: after.path(PLS_GROUP),
        cause: '',
        message: `${PLS_GROUP} changes. Unless both name one group, the Azure CCM loses track of the private link service, which leaks, and tries to create another.`,
        remedy: 'Leave the annotation as it was.',
        effect: 'leaked',
      });
    } else if (now !== undefined && differ(was, now) && (was !== undefined || !DEFAULT_NAME.test(now))) {
      report({
        severity: 'error',
        path: after.path(PLS_NAME),
        cause: now,
        message: `${PLS_NAME} changes from ${was === undefined ? 'the default' : quote(was)} to ${quote(now)}. The Azure CCM cannot rename a private link service, and fails at every sync.`,
        remedy: 'Leave the name as it was, or remove the annotation, which keeps the current name.',
        effect: 'refused',
      });
    }
  },
);
