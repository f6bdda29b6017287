import type { Rule } from '../../model/finding.js';
import { choice, flag, type SettingsOf } from '../../model/settings.js';
import type { LoadBalancer } from '../../service/load-balancer.js';

/** Named as in azure.json. */
export interface Settings {
  readonly loadBalancerSku: 'standard' | 'basic';
  readonly clusterServiceLoadBalancerHealthProbeMode: 'servicenodeport' | 'shared';
  readonly multipleStandardLoadBalancerConfigurations: readonly string[];
  readonly enableIPTagMutationForExistingPublicIP: boolean;
  readonly excludeMasterFromStandardLB: boolean;
  readonly serviceGatewayEnabled: boolean;
}

export const settings: SettingsOf<Settings> = {
  loadBalancerSku: choice(['standard', 'basic'], 'The SKU of the load balancers.'),
  clusterServiceLoadBalancerHealthProbeMode: choice(
    ['servicenodeport', 'shared'],
    'Whether Services with the Cluster traffic policy share one probe of kube-proxy.',
  ),
  multipleStandardLoadBalancerConfigurations: {
    summary: 'The names of the load balancers, if the cluster has several.',
    fallback: [],
    schema: (kit) => kit.array(kit.string()),
  },
  enableIPTagMutationForExistingPublicIP: flag(false, 'IP tags are changed in place, not by recreating the public IP.'),
  excludeMasterFromStandardLB: flag(true, 'Control plane nodes get no traffic from a Standard load balancer.'),
  serviceGatewayEnabled: flag(false, 'The service gateway, which sends traffic to pods, builds the load balancers.'),
};

export type AzureLb = LoadBalancer<Settings>;
export type AzureRule = Rule<AzureLb>;

export const UPSTREAM = 'kubernetes-sigs/cloud-provider-azure pkg/provider';

export const isStandard = ({ settings }: AzureLb): boolean => settings.loadBalancerSku === 'standard';

export const hasSeveralLoadBalancers = (lb: AzureLb): boolean =>
  isStandard(lb) && lb.settings.multipleStandardLoadBalancerConfigurations.length > 0;

/** Whether a change is in the installed release, given its first release in each line, oldest first. */
export function hasBackport(lb: AzureLb, releases: readonly string[]): boolean {
  const line = releases.findLast((release) => lb.atLeast(release.replace(/\.\d+$/, '.0')));
  return line !== undefined && lb.atLeast(line);
}
