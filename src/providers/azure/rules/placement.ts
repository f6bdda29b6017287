import type { Report } from '../../../model/finding.js';
import { quote, series } from '../../../model/text.js';
import { familiesOf, isGateway, isInternal } from '../frontend.js';
import { candidatePins, labelOf, lookedUpAddresses, pathOf, pinsOf, publicAddressFault } from '../pins.js';
import {
  hasBackport,
  hasSeveralLoadBalancers,
  isStandard,
  UPSTREAM,
  type AzureLb,
  type AzureRule,
} from '../settings.js';

export const MODE = 'azure-load-balancer-mode';
export const CONFIGURATIONS = 'azure-load-balancer-configurations';

/** getEligibleLoadBalancersForService: the load balancers that the annotation leaves to choose from. */
export function eligibleLoadBalancers(lb: AzureLb): readonly string[] {
  const all = lb.settings.multipleStandardLoadBalancerConfigurations;
  const wanted = lb.list(CONFIGURATIONS)?.map((name) => name.toLowerCase());
  return wanted ? all.filter((name) => wanted.includes(name.toLowerCase())) : all;
}

const placesByAddress = (lb: AzureLb): boolean =>
  hasSeveralLoadBalancers(lb) && hasBackport(lb, ['1.33.12', '1.34.9', '1.35.4']);

/** getServicePIPNames does not ask whether the frontend is public. */
const publicIpNameKey = (lb: AzureLb): string | undefined =>
  ['azure-pip-name', ...(lb.derive(familiesOf).includes('IPv6') ? ['azure-pip-name-ipv6'] : [])].find(
    (name) => lb.find(name)?.text,
  );

/** getAzureLoadBalancerName counts any address or name, even one that no frontend reads. */
function pinLabel(lb: AzureLb): string | undefined {
  const [address] = lookedUpAddresses(lb);
  return publicIpNameKey(lb) ?? (address && labelOf(lb, address));
}

/** getLoadBalancerNameByPrivateIP then finds no address, so the Service counts as new at every sync. */
function checkUnusedPin(lb: AzureLb, report: Report): void {
  if (lb.derive(candidatePins).length > 0 || lb.has(CONFIGURATIONS)) return;
  const name = publicIpNameKey(lb);
  const pin = name ? { annotation: name } : lookedUpAddresses(lb)[0];
  if (!pin) return;
  report({
    severity: 'warning',
    path: pathOf(lb, pin),
    cause: '',
    message: `${labelOf(lb, pin)} gives this internal Service no address, but makes the Azure CCM choose among the load balancers anew at every sync. It may keep moving the frontend, which drops connections.`,
    remedy: 'Remove it.',
  });
}

/** getLoadBalancerNameByPublicIP stops at the first address that is on a load balancer, so a second may go unread. */
function checkUnusedAddresses(lb: AzureLb, report: Report): void {
  const addresses = lookedUpAddresses(lb);
  const pin = addresses.find(({ text }) => publicAddressFault(text));
  if (!pin || lb.derive(pinsOf).some(({ annotation }) => annotation === pin.annotation)) return;
  const first = pin === addresses[0];
  report({
    severity: first ? 'error' : 'warning',
    path: pathOf(lb, pin),
    cause: pin.text,
    message: `${labelOf(lb, pin)}: ${quote(pin.text)} is not the address of a public IP. With several load balancers the Azure CCM looks it up all the same, and fails${first ? ' at every sync' : ' unless the IPv4 address is already in use'}.`,
    remedy: 'Remove it.',
    effect: 'refused',
  });
}

export const placement: AzureRule = {
  id: 'azure/placement',
  summary:
    'The Service picks a load balancer that does not exist, picks one and pins an address too, or has an address by which none can be found.',
  source: `${UPSTREAM}/azure_loadbalancer.go getAzureLoadBalancerName, getLoadBalancerNameByPublicIP, getServiceLoadBalancerMode`,
  check(lb, report) {
    if (isGateway(lb)) return;
    if (!isStandard(lb) && lb.string(MODE)?.toLowerCase() === 'auto') {
      report({
        severity: 'warning',
        path: lb.path(MODE),
        cause: '',
        message: `${MODE}: "auto" is taken as the name of a VM set, and the Azure CCM fails unless one has that name.`,
        remedy: 'Write "__auto__".',
      });
    }
    if (placesByAddress(lb)) (isInternal(lb) ? checkUnusedPin : checkUnusedAddresses)(lb, report);
    const text = hasSeveralLoadBalancers(lb) ? lb.text(CONFIGURATIONS) : undefined;
    if (text === undefined) return;
    const refuse = (cause: string, fault: string, remedy: string): void => {
      const message = `${CONFIGURATIONS}${fault}, so the Azure CCM fails at every sync.`;
      report({ severity: 'error', path: lb.path(CONFIGURATIONS), cause, message, remedy, effect: 'refused' });
    };
    if (eligibleLoadBalancers(lb).length === 0) {
      const names = series(lb.settings.multipleStandardLoadBalancerConfigurations, 'or');
      refuse(text, `: ${quote(text)} names no load balancer of the cluster`, `Write ${names}.`);
    }
    const pinned = pinLabel(lb);
    if (pinned && placesByAddress(lb))
      refuse('', ` and ${pinned} both decide the load balancer`, 'Keep one of the two.');
  },
};
