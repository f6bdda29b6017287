import { parseAddress } from '../../../grammar/address.js';
import type { Problem } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { MARKS_KEY } from '../../../service/marks.js';
import { hasPrivateLink, isInternal } from '../frontend.js';
import {
  ADDRESS_KEYS,
  groupOf,
  isCopyOfField,
  isManaged,
  labelOf,
  mayBeSameGroup,
  namedGroup,
  pathOf,
  pinOf,
  publicAddressFault,
  RESOURCE_GROUP,
  type Pin,
} from '../pins.js';
import { UPSTREAM, type AzureLb } from '../settings.js';
import { keptFamilies, onSameLoadBalancer, privateLinkLoss, WAIVE } from '../updates.js';

/** getPublicIPName: the cluster's name, then that of the Service's load balancer. */
const MANAGED_NAME = /-a[0-9a-f]{31}/;

/** getPublicIPName uses only the last segment of a prefix's id. */
const identity = (pin: Pin | undefined): string =>
  pin ? `${pin.by} ${pin.text.slice(pin.by === 'prefix' ? pin.text.lastIndexOf('/') : 0).toLowerCase()}` : '';

const holds = ({ service }: AzureLb, pin: Pin): boolean => service.ingress.includes(pin.text.toLowerCase());

/** Whether the request can be what gave the frontend its address. If not, changing it is a repair. */
function tookEffect(pin: Pin, lb: AzureLb): boolean {
  if (pin.annotation !== undefined && lb.isInvalid(pin.annotation)) return false;
  if (pin.by === 'name') return !parseAddress(pin.text);
  if (pin.by === 'prefix') return pin.text.startsWith('/');
  if (lb.service.ingress.length > 0) return holds(lb, pin);
  return isInternal(lb) ? parseAddress(pin.text)?.family === pin.family : !publicAddressFault(pin.text);
}

/** The two requests may be two ways to say one public IP or address. */
function mayBeSame(was: Pin | undefined, now: Pin | undefined, before: AzureLb): boolean {
  if (now?.by === 'address') return was?.by !== 'address' && before.service.ingress.length === 0;
  if (now?.by === 'name') return was?.by === 'address' || (isManaged(was) && MANAGED_NAME.test(now.text));
  return was?.by === 'name' && MANAGED_NAME.test(was.text);
}

/** getPublicIPUpdates looks in one group, and compares names letter for letter. Either request may be the right one. */
function sameNameEdit(
  was: Pin | undefined,
  now: Pin | undefined,
  before: AzureLb,
  after: AzureLb,
): Problem | undefined {
  if (was?.by !== 'name' || !now || identity(was) !== identity(now)) return undefined;
  const [from, to] = [groupOf(before), groupOf(after)];
  if (was.text !== now.text) {
    return {
      severity: 'warning',
      path: pathOf(after, now),
      cause: now.text,
      message: `${labelOf(after, now)} changes from ${quote(was.text)} to ${quote(now.text)}. Unless that is the letter case that Azure lists, the Azure CCM fails at every sync.`,
      remedy: 'Write the name exactly as Azure lists it.',
      effect: 'refused',
    };
  }
  if (mayBeSameGroup(from, to)) return undefined;
  return {
    severity: 'warning',
    path: after.path(RESOURCE_GROUP),
    cause: to,
    message: `${RESOURCE_GROUP} changes from ${namedGroup(from)} to ${namedGroup(to)}. Unless the public IP ${quote(now.text)} was moved there, the Service gets a new address, or the Azure CCM fails at every sync.`,
    remedy: 'Name the group that holds the public IP.',
    effect: 'replaced',
  };
}

/** Helm sends no value that the stored Service already has, so the copy cannot be seen to change hands. */
const handOver = (before: AzureLb, key: string): string =>
  isCopyOfField(before, key) ? ` If your manifest does, first remove the annotation ${MARKS_KEY}.` : '';

export const addressChanged = onSameLoadBalancer(
  {
    id: 'azure/address-changed',
    summary:
      "An update changes the Service's address. An error if the old one is lost for good, or if no new one is asked for.",
    source: `${UPSTREAM}/azure_loadbalancer.go isFrontendIPChanged, determinePublicIPName`,
  },
  (before, after, report) => {
    for (const family of keptFamilies(before, after)) {
      const [was, now] = [pinOf(before, family), pinOf(after, family)];
      const pin = now ?? was;
      const edited = sameNameEdit(was, now, before, after);
      if (edited) report(edited);
      if (!pin || identity(was) === identity(now) || (was && !tookEffect(was, before))) continue;
      // An internal frontend keeps its address when the request goes.
      if (now ? now.by === 'address' && holds(before, now) : isInternal(after)) continue;
      const unsure = mayBeSame(was, now, before);
      const deleted = !isInternal(after) && isManaged(was);
      const harmful = !unsure && (deleted || !now || hasPrivateLink(before));
      const edit = now ? `${labelOf(after, now)} is now ${quote(now.text)}` : `${labelOf(before, pin)} is removed`;
      const key = ADDRESS_KEYS[family];
      report({
        severity: harmful ? 'error' : 'warning',
        path: pathOf(after, pin),
        cause: identity(now),
        message: `${edit}. ${unsure ? 'Unless that is the address that it has, the' : 'The'} Service gets a new ${family} address, as the Azure CCM replaces its frontend.${deleted ? ' The old public IP is deleted for good.' : ''}${privateLinkLoss(before)}`,
        remedy: `To keep the current address, write it in ${after.key(key)}.${handOver(before, key)}${harmful ? ` ${WAIVE}` : ''}`,
        effect: 'replaced',
      });
    }
  },
);
