import type { Controller } from '../../service/provider.js';
import { noTargets } from '../../service/rules/no-targets.js';
import { madePublic } from '../../service/changes/made-public.js';
import { accessOf, admitsVirtualNetwork, writesSecurityRules } from './access.js';
import { addressChanged } from './changes/address-changed.js';
import { ipTagsChanged } from './changes/ip-tags-changed.js';
import { madePrivate } from './changes/made-private.js';
import { placementChanged } from './changes/placement-changed.js';
import { privateLinkChanged } from './changes/private-link-changed.js';
import { publicIpLost } from './changes/public-ip-lost.js';
import { subnetChanged } from './changes/subnet-changed.js';
import { claimsOf } from './claims.js';
import { familiesOf, INTERNAL, isGateway, isInternal, rulePorts, usesHaPorts } from './frontend.js';
import { ignoredKey } from './ignored-keys.js';
import { loadBalancerUsage, securityGroupUsage } from './limits.js';
import { addressConflict } from './rules/address-conflict.js';
import { closedFamily } from './rules/closed-family.js';
import { defaultProbePath } from './rules/default-probe-path.js';
import { droppedRange } from './rules/dropped-range.js';
import { duplicateName } from './rules/duplicate-name.js';
import { limit } from './rules/limit.js';
import { loadBalancerIpField } from './rules/load-balancer-ip.js';
import { noNodePort } from './rules/no-node-ports.js';
import { placement } from './rules/placement.js';
import { privateLink } from './rules/private-link.js';
import { probePort } from './rules/probe-port.js';
import { probeTiming } from './rules/probe-timing.js';
import { publicIpMismatch } from './rules/public-ip-mismatch.js';
import { sctp } from './rules/sctp.js';
import { serviceGateway } from './rules/service-gateway.js';
import { sharedPrivateLink } from './rules/shared-private-link.js';
import { sourceRangeConflict } from './rules/source-range-conflict.js';
import { unsuitableAddress } from './rules/unsuitable-address.js';
import { settings, UPSTREAM, type Settings } from './settings.js';
import { targetNodes } from './targets.js';

export const PREFIX = 'service.beta.kubernetes.io/';

export const azureCcm: Controller<Settings> = {
  id: 'azure-ccm',
  name: 'the Azure CCM',
  hidden: true,
  lbKinds: {
    public: 'a public load balancer',
    internal: 'an internal load balancer',
    gateway: 'a service gateway load balancer',
  },
  settings,
  rules: [
    serviceGateway,
    unsuitableAddress,
    loadBalancerIpField,
    sourceRangeConflict,
    droppedRange,
    closedFamily,
    probePort,
    probeTiming,
    defaultProbePath,
    sctp,
    noNodePort,
    privateLink,
    placement,
    limit,
    noTargets('azure', `${UPSTREAM}/azure.go updateNodeCaches`),
    addressConflict,
    publicIpMismatch,
    sharedPrivateLink,
    duplicateName,
  ],
  changes: [
    madePublic(
      'azure',
      `${UPSTREAM}/azure_loadbalancer.go reconcileService`,
      INTERNAL,
      'deletes the private frontend and creates one with a public IP',
    ),
    madePrivate,
    addressChanged,
    subnetChanged,
    ipTagsChanged,
    publicIpLost,
    privateLinkChanged,
    placementChanged,
  ],
  exposure: (lb) => (isInternal(lb) ? 'private' : 'public'),
  privateRemedy: (lb) =>
    isGateway(lb)
      ? 'The service gateway has no private load balancers: use a ClusterIP Service.'
      : `Set ${lb.key(INTERNAL)} to "true".`,
  listeners: (lb) =>
    (usesHaPorts(lb) ? lb.service.ports : lb.derive(rulePorts)).map(({ port, protocol }) => ({
      port,
      protocol,
      tls: false,
    })),
  sourceRanges(lb) {
    const ranges = writesSecurityRules(lb) ? lb.derive(accessOf).ranges : [];
    const usable = ranges.filter(({ family }) => lb.derive(familiesOf).includes(family));
    // Ranges of another family alone admit nobody, which an empty list would not say, or else restrict nothing.
    return (usable.length > 0 || admitsVirtualNetwork(lb) ? usable : ranges).map(({ text }) => text);
  },
  targets: (lb) => (isGateway(lb) ? 'pods' : targetNodes(lb)),
  usage: (lb) => [...loadBalancerUsage(lb), ...securityGroupUsage(lb)],
  claims: claimsOf,
  ignores: ignoredKey,
};
