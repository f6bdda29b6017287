import { isPrivate, parseAddress } from '../../../grammar/address.js';
import type { Problem } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { isGateway, isInternal } from '../frontend.js';
import {
  ADDRESS_KEYS,
  familyOfField,
  FIELD_PATH,
  isCopyOfField,
  labelOf,
  pinOf,
  publicAddressFault,
  readsAddressKeys,
} from '../pins.js';
import { UPSTREAM, type AzureLb, type AzureRule } from '../settings.js';

type Advice = Pick<Problem, 'message' | 'remedy' | 'fix' | 'effect'>;

const REMOVE = { path: FIELD_PATH, remove: true } as const;

function adviceOn(text: string, lb: AzureLb): Advice | undefined {
  const family = familyOfField(text);
  const name = ADDRESS_KEYS[family];
  const winner = pinOf(lb, family);
  const address = parseAddress(text);
  if (!winner || winner.annotation !== undefined) {
    const ignored = (because: string, remedy: string): Advice => ({
      message: `spec.loadBalancerIP ${quote(text)} is silently ignored: ${because}.`,
      remedy,
      effect: 'ignored',
    });
    if (winner?.text === text)
      return { ...ignored(`${labelOf(lb, winner)} says the same`, 'Remove the field.'), fix: [REMOVE] };
    if (winner) return ignored(`${labelOf(lb, winner)} is ${quote(winner.text)}, and wins`, 'Keep one of the two.');
    return ignored(
      `${address ? `the Service has no ${family} frontend` : 'it is not one IP address'}, so the Service gets another address`,
      `Write an address of the Service's family in ${lb.key(ADDRESS_KEYS[family === 'IPv4' ? 'IPv6' : 'IPv4'])} instead.`,
    );
  }
  const suits = isInternal(lb) ? address && (isPrivate(address) || family === 'IPv6') : !publicAddressFault(text);
  if (!suits || address?.family !== family || !readsAddressKeys(lb) || isCopyOfField(lb, name)) return undefined;
  return {
    message: `spec.loadBalancerIP works, but is deprecated, and the Azure CCM reads ${name} to the same effect.`,
    remedy: `Move ${quote(text)} to ${lb.key(name)}.`,
    fix: [{ path: lb.path(name), set: text }, REMOVE],
  };
}

export const loadBalancerIpField: AzureRule = {
  id: 'azure/load-balancer-ip',
  summary: 'spec.loadBalancerIP is ignored, or works but has an annotation to replace it.',
  source: `${UPSTREAM}/azure_utils.go getServiceLoadBalancerIP`,
  check(lb, report) {
    const text = lb.service.loadBalancerIP;
    if (text === undefined || isGateway(lb)) return;
    const advice = adviceOn(text, lb);
    if (advice) report({ ...advice, severity: 'warning', path: FIELD_PATH, cause: text });
  },
};
