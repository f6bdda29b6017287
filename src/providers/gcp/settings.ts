import { flag, optionalFlag, type SettingsOf } from '../../model/settings.js';
import type { LoadBalancer } from '../../service/load-balancer.js';

export interface CcmSettings {
  readonly subsetting: boolean;
  readonly rbsByDefault: boolean;
  readonly legacyClasses: boolean | undefined;
}

export const ccmSettings: SettingsOf<CcmSettings> = {
  subsetting: flag(false, 'GKE subsetting (the ILBSubsets gate): new internal Services go to ingress-gce.'),
  rbsByDefault: flag(
    false,
    '--enable-rbs-default-l4-netlb, with its twin on ingress-gce: new external Services go to ingress-gce.',
  ),
  legacyClasses: optionalFlag('gke-service-lb-controller runs, and serves the two -legacy classes.'),
};

export const L3_FLAG = '--enable-l3-default-forwarding-rule-for-netlb-mixed-protocol';

/** These flags are off in the source, and GKE turns them on out of sight. So one that is not stated is unknown. */
export interface IngressGceSettings {
  readonly mixedProtocol: boolean | undefined;
  readonly l3ForwardingRules: boolean | undefined;
  readonly weightedLoadBalancing: boolean | undefined;
  readonly strongSessionAffinity: boolean | undefined;
  readonly byoIpv6: boolean | undefined;
  readonly l4lbLogging: boolean | undefined;
  readonly standaloneNegs: boolean | undefined;
  readonly discretePortForwarding: boolean;
}

export const ingressGceSettings: SettingsOf<IngressGceSettings> = {
  mixedProtocol: optionalFlag('--enable-l4ilb-mixed-protocol and --enable-l4netlb-mixed-protocol.'),
  l3ForwardingRules: optionalFlag(`${L3_FLAG}: one external rule takes TCP and UDP, on IPv6 too.`),
  weightedLoadBalancing: optionalFlag('--enable-weighted-l4-ilb and --enable-weighted-l4-netlb.'),
  strongSessionAffinity: optionalFlag('--enable-l4lb-strong-sa.'),
  byoIpv6: optionalFlag('--enable-byo-ipv6.'),
  l4lbLogging: optionalFlag('--manage-l4lb-logging.'),
  standaloneNegs: optionalFlag('--run-l4-standalone-neg-controller.'),
  discretePortForwarding: flag(
    false,
    '--enable-discrete-port-forwarding: an external rule lists up to five ports, in place of one range.',
  ),
};

export const isIngressGce = (lb: LoadBalancer): lb is LoadBalancer<IngressGceSettings> =>
  lb.controller.id === 'ingress-gce';
