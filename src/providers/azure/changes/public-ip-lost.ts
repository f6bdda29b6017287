import type { Problem, Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { Change } from '../../../service/provider.js';
import { familiesOf } from '../frontend.js';
import { isManaged, pinOf, RESOURCE_GROUP } from '../pins.js';
import { UPSTREAM, type AzureLb, type Settings } from '../settings.js';
import { WAIVE } from '../updates.js';

/** AKS names the cluster's own group so, and naming that group changes nothing. */
const NODE_GROUP = /^mc_/i;

const LEAKS = 'leaks: it is never deleted, and is still billed';

const named = (group: string | undefined): string => (group === undefined ? "the cluster's group" : quote(group));

/** Public IPs are looked for only in the cluster's group and in the one that the updated Service names. */
function groupChange({ before, after, service }: Change<Settings>): Problem | undefined {
  const was = before.string(RESOURCE_GROUP);
  const text = service.annotation(before.key(RESOURCE_GROUP))?.trim();
  const now = text === '' ? undefined : text;
  if (was?.toLowerCase() === now?.toLowerCase()) return undefined;
  const leaks = was !== undefined && !NODE_GROUP.test(was);
  const replaced = after?.exposure === 'public';
  if (!leaks && !replaced) return undefined;
  const unsure = !leaks && (now === undefined || NODE_GROUP.test(now));
  const effects = [
    replaced && `${unsure ? 'Unless the two are one group, the' : 'The'} Service gets a new public IP and address.`,
    leaks ? `The old public IP ${LEAKS}.` : !unsure && 'The old one is deleted for good.',
  ];
  return {
    severity: unsure ? 'warning' : 'error',
    path: before.path(RESOURCE_GROUP),
    cause: now ?? '',
    message: `${RESOURCE_GROUP} changes from ${named(was)} to ${named(now)}. ${effects.filter(Boolean).join(' ')}`,
    remedy: `Leave the annotation as it was for as long as the public IP exists. ${WAIVE}`,
    effect: leaks ? 'leaked' : 'replaced',
  };
}

const managedFamilies = (lb: AzureLb) => lb.derive(familiesOf).filter((family) => isManaged(pinOf(lb, family)));

export const publicIpLost: Rule<Change<Settings>> = {
  id: 'azure/public-ip-lost',
  summary: 'An update of the resource group or IP families leaks or replaces a public IP that the controller created.',
  source: `${UPSTREAM}/azure_loadbalancer.go reconcilePublicIPs`,
  check(change, report) {
    const { before, after } = change;
    const families = before.kind === 'public' ? managedFamilies(before) : [];
    if (families.length === 0) return;
    const problem = groupChange(change);
    if (problem) report(problem);
    if (!after?.is(before.controller) || after.service.ipFamilyPolicy !== 'SingleStack') return;
    const dropped = families.find((family) => !after.derive(familiesOf).includes(family));
    if (!dropped) return;
    report({
      severity: 'error',
      path: ['spec', 'ipFamilyPolicy'],
      cause: dropped,
      message: `spec.ipFamilyPolicy and spec.ipFamilies drop ${dropped}. The Azure CCM stops looking at that family, so its public IP ${LEAKS}.`,
      remedy: `Create a single-stack Service, then delete this one. ${WAIVE}`,
      effect: 'leaked',
    });
  },
};
