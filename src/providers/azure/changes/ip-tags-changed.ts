import { IP_TAGS, isManaged, pinOf } from '../pins.js';
import { UPSTREAM } from '../settings.js';
import { keptFamilies, onSameLoadBalancer, WAIVE } from '../updates.js';

/** getIPTagMap, in a form that is equal for equal tags. */
function tagsOf(text = ''): string {
  const pairs = text.split(',').map((pair) => pair.split('=').map((part) => part.trim()));
  const tags = new Map(
    pairs.flatMap(([key, value, more]) => (value === undefined || more !== undefined ? [] : [[key, value]])),
  );
  return [...tags].map(String).sort().join(' ');
}

export const ipTagsChanged = onSameLoadBalancer(
  {
    id: 'azure/ip-tags-changed',
    summary: 'An update changes the IP tags of a public IP that the controller created, which recreates it.',
    source: `${UPSTREAM}/azure_loadbalancer.go shouldReleaseExistingOwnedPublicIP`,
  },
  (before, after, report) => {
    if (!after.has(IP_TAGS) || after.settings.enableIPTagMutationForExistingPublicIP) return;
    const tags = tagsOf(after.text(IP_TAGS));
    if (tags === tagsOf(before.text(IP_TAGS))) return;
    const managed = keptFamilies(before, after).some(
      (family) => isManaged(pinOf(before, family)) && isManaged(pinOf(after, family)),
    );
    if (!managed) return;
    const { declared } = after.installed;
    report({
      severity: declared ? 'error' : 'warning',
      path: after.path(IP_TAGS),
      cause: tags,
      message: `${IP_TAGS} changes, so the Azure CCM deletes the public IP and creates one with a new address${declared ? '' : ', unless enableIPTagMutationForExistingPublicIP is set'}.`,
      remedy: `Keep the tags, or create a second Service with the new ones and move clients to it.${declared ? ` ${WAIVE}` : ''}`,
      effect: 'replaced',
    });
  },
);
