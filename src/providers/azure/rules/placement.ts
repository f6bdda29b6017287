import { quote, series } from '../../../model/text.js';
import { isGateway } from '../frontend.js';
import { ADDRESS_KEYS, candidatePins, labelOf } from '../pins.js';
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

/** getAzureLoadBalancerName counts any address, even one that no frontend reads. */
function pinLabel(lb: AzureLb): string | undefined {
  const named = lb.derive(candidatePins).find(({ by }) => by === 'name');
  if (named) return labelOf(lb, named);
  return lb.service.loadBalancerIP ? 'spec.loadBalancerIP' : Object.values(ADDRESS_KEYS).find((name) => lb.has(name));
}

export const placement: AzureRule = {
  id: 'azure/placement',
  summary: 'The Service picks a load balancer that does not exist, or picks one and pins an address too.',
  source: `${UPSTREAM}/azure_loadbalancer.go getAzureLoadBalancerName, getServiceLoadBalancerMode`,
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
    if (pinned && hasBackport(lb, ['1.33.12', '1.34.9', '1.35.4']))
      refuse('', ` and ${pinned} both decide the load balancer`, 'Keep one of the two.');
  },
};
