import type { Problem, Rule } from '../../../model/finding.js';
import type { Change } from '../../../service/provider.js';
import { familiesOf } from '../frontend.js';
import { isManaged, mayBeClusterGroup, namedGroup, pinOf, RESOURCE_GROUP } from '../pins.js';
import { UPSTREAM, type AzureLb, type Settings } from '../settings.js';
import { WAIVE } from '../updates.js';

const LEAKS = 'leaks: it is never deleted, and is still billed';

/** Public IPs are looked for only in the cluster's group and in the one that the updated Service names. */
function groupChange({ before, after, service }: Change<Settings>): Problem | undefined {
  const was = before.string(RESOURCE_GROUP);
  const text = service.annotation(before.key(RESOURCE_GROUP))?.trim();
  const now = text === '' ? undefined : text;
  if (was?.toLowerCase() === now?.toLowerCase()) return undefined;
  const leaks = !mayBeClusterGroup(was);
  const replaced = after?.exposure === 'public';
  if (!leaks && !replaced) return undefined;
  const unsure = !leaks && mayBeClusterGroup(now);
  const effects = [
    replaced && `${unsure ? 'Unless the two are one group, the' : 'The'} Service gets a new public IP and address.`,
    leaks
      ? `The old public IP ${LEAKS}.`
      : !unsure && 'The old one is left unused, and billed, until the Service is deleted.',
  ];
  return {
    severity: unsure ? 'warning' : 'error',
    path: before.path(RESOURCE_GROUP),
    cause: now ?? '',
    message: `${RESOURCE_GROUP} changes from ${namedGroup(was)} to ${namedGroup(now)}. ${effects.filter(Boolean).join(' ')}`,
    remedy: `Leave the annotation as it was for as long as the public IP exists. ${WAIVE}`,
    effect: leaks ? 'leaked' : 'replaced',
  };
}

const managedFamilies = (lb: AzureLb) => lb.derive(familiesOf).filter((family) => isManaged(pinOf(lb, family)));

function familyChange(before: AzureLb, after: AzureLb): Problem | undefined {
  const [was, now] = [before.derive(familiesOf), after.derive(familiesOf)];
  if (was.length === now.length || (now.length === 1 && after.service.ipFamilyPolicy !== 'SingleStack'))
    return undefined;
  const managed = managedFamilies(before);
  const dropped = managed.find((family) => !now.includes(family));
  // getPublicIPName: the name of an IPv6 public IP has a suffix on a dual-stack Service only.
  const renamed = after.kind === 'public' && managed.includes('IPv6') && managedFamilies(after).includes('IPv6');
  if (!dropped && !renamed) return undefined;
  return {
    severity: 'error',
    path: ['spec', 'ipFamilyPolicy'],
    cause: String(now),
    message: dropped
      ? `spec.ipFamilyPolicy and spec.ipFamilies drop ${dropped}. The Azure CCM stops looking at that family, so its public IP ${LEAKS}.`
      : 'spec.ipFamilyPolicy and spec.ipFamilies add or drop IPv4. The Azure CCM then wants another name for the IPv6 public IP, so it deletes it and creates one with a new address.',
    remedy: `Create a second Service with the new families, then delete this one. ${WAIVE}`,
    effect: dropped ? 'leaked' : 'replaced',
  };
}

export const publicIpLost: Rule<Change<Settings>> = {
  id: 'azure/public-ip-lost',
  summary: 'An update of the resource group or IP families leaks or replaces a public IP that the controller created.',
  source: `${UPSTREAM}/azure_loadbalancer.go reconcilePublicIPs`,
  check(change, report) {
    const { before, after } = change;
    if (before.kind !== 'public' || managedFamilies(before).length === 0) return;
    const problem = groupChange(change);
    if (problem) report(problem);
    const lost = after?.is(before.controller) ? familyChange(before, after) : undefined;
    if (lost) report(lost);
  },
};
