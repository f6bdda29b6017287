import type { Context } from '../../model/checker.js';
import { choice, flag, text, type SettingsOf } from '../../model/settings.js';
import type { LoadBalancer } from '../../service/load-balancer.js';

export const LBC_CLASS = 'service.k8s.aws/nlb';
export const AUTO_CLASS = 'eks.amazonaws.com/nlb';

export interface CcmSettings {
  readonly managedNlbSecurityGroup: boolean;
  readonly elbSecurityGroup: string | undefined;
  readonly disableSecurityGroupIngress: boolean;
  readonly sharedHealthProbe: boolean;
}

export const ccmSettings: SettingsOf<CcmSettings> = {
  managedNlbSecurityGroup: flag(false, 'Its cloud-config has `NLBSecurityGroupMode = Managed`.'),
  elbSecurityGroup: text(undefined, '`ElbSecurityGroup` in its cloud-config.'),
  disableSecurityGroupIngress: flag(false, '`DisableSecurityGroupIngress` in its cloud-config.'),
  sharedHealthProbe: flag(false, 'Its cloud-config has `ClusterServiceLoadBalancerHealthProbeMode = Shared`.'),
};

export interface LbcSettings {
  readonly serviceMutator: boolean;
  readonly loadBalancerClass: string;
  readonly defaultScheme: 'internal' | 'internet-facing';
  readonly defaultTargetType: 'instance' | 'ip';
  readonly externalManagedTags: readonly string[];
  readonly nlbSecurityGroup: boolean;
  readonly tcpUdpListener: boolean;
  readonly loadBalancerTypeOnly: boolean;
}

export const lbcSettings: SettingsOf<LbcSettings> = {
  serviceMutator: flag(true, 'Its webhook gives new Services its class (chart value `enableServiceMutatorWebhook`).'),
  loadBalancerClass: text(LBC_CLASS, '`--load-balancer-class`'),
  defaultScheme: choice(['internal', 'internet-facing'], '`--default-load-balancer-scheme`'),
  defaultTargetType: choice(['instance', 'ip'], '`--default-target-type`'),
  externalManagedTags: { summary: '`--external-managed-tags`', fallback: [], schema: (kit) => kit.array(kit.string()) },
  nlbSecurityGroup: flag(true, 'The feature gate `NLBSecurityGroup`.'),
  tcpUdpListener: flag(false, 'The feature gate `EnableTCPUDPListener`.'),
  loadBalancerTypeOnly: flag(false, 'The feature gate `ServiceTypeLoadBalancerOnly`.'),
};

export const isCcm = (lb: LoadBalancer): lb is LoadBalancer<CcmSettings> => lb.controller.id === 'aws-ccm';

export const isLbc = (lb: LoadBalancer): lb is LoadBalancer<LbcSettings> => lb.controller.id === 'aws-lbc';

/** The class that the Load Balancer Controller of this cluster answers to. */
export function lbcClassIn({ config, facts }: Pick<Context, 'config' | 'facts'>): string {
  const stated = (config.controllers ?? facts.discovered)?.find(({ id }) => id === 'aws-lbc')?.loadBalancerClass;
  return typeof stated === 'string' ? stated : LBC_CLASS;
}
