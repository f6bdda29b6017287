import type { Controller } from '../../service/provider.js';
import { claims } from './addresses.js';
import { collectionChange } from './changes/collection-change.js';
import { firewallRanges } from './firewall.js';
import { listeners } from './frontend.js';
import { ignoredByIngressGce } from './ignores.js';
import { addressNamesRule } from './rules/address-names.js';
import { customForwardingRules } from './rules/custom-forwarding-rules.js';
import { ipCollection } from './rules/ip-collection.js';
import { standardTierIpv6 } from './rules/standard-tier-ipv6.js';
import { strongSessionAffinity } from './rules/strong-session-affinity.js';
import { exposure, privateRemedy } from './scheme.js';
import { ingressGceSettings, type IngressGceSettings } from './settings.js';
import { sharedChanges, sharedRules } from './shared-rules.js';
import { ingressGceTargets, ingressGceUsage } from './targets.js';

export const ingressGce: Controller<IngressGceSettings> = {
  id: 'ingress-gce',
  name: 'the ingress-gce controller',
  hidden: true,
  lbKinds: {
    internal: 'an internal load balancer',
    'backend-service': 'an external load balancer with a backend service',
    standalone: 'a Service with forwarding rules of your own',
  },
  settings: ingressGceSettings,
  rules: [
    ...sharedRules,
    addressNamesRule,
    standardTierIpv6,
    strongSessionAffinity,
    ipCollection,
    customForwardingRules,
  ],
  changes: [...sharedChanges, collectionChange],
  exposure,
  privateRemedy,
  listeners,
  sourceRanges: firewallRanges,
  targets: ingressGceTargets,
  usage: ingressGceUsage,
  claims,
  ignores: ignoredByIngressGce,
};
