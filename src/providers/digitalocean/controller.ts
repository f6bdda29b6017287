import { creationOnly } from '../../service/changes/creation-only.js';
import { idChanged } from '../../service/changes/id-changed.js';
import type { Controller } from '../../service/provider.js';
import { droppedSourceRanges } from '../../service/rules/dropped-source-ranges.js';
import { claimOn, duplicateAddress, duplicateName } from '../../service/rules/duplicate-name.js';
import { ignoredLoadBalancerIP } from '../../service/rules/ignored-load-balancer-ip.js';
import { noNodePorts } from '../../service/rules/no-node-ports.js';
import { noTargets } from '../../service/rules/no-targets.js';
import { exposure, readsRangeField, sourceRanges, targetsOf } from './access.js';
import { asRegional, requestsRegional } from './as-regional.js';
import { lostByRename } from './changes/lost-by-rename.js';
import { networkChanged } from './changes/network-changed.js';
import { typeChanged } from './changes/type-changed.js';
import { forwardingRules } from './forwarding.js';
import { checkedPort, overridesCheck } from './health-check.js';
import { ignores } from './ignores.js';
import { LOAD_BALANCER_ID, NETWORK } from './keys.js';
import { conflictingSettings } from './rules/conflicting-settings.js';
import { defaultType } from './rules/default-type.js';
import { healthCheck } from './rules/health-check.js';
import { needsRegional } from './rules/needs-regional.js';
import { nodeAddresses } from './rules/node-addresses.js';
import { ownAddress } from './rules/own-address.js';
import { portLists } from './rules/port-lists.js';
import { portProtocol } from './rules/port-protocol.js';
import { stickySessions } from './rules/sticky-sessions.js';
import { tls } from './rules/tls.js';
import { settings, type Settings } from './settings.js';
import { API_SOURCE, ccmSource } from './sources.js';

const NAMING_KEYS = ['name', LOAD_BALANCER_ID];

export const doCcm: Controller<Settings> = {
  id: 'do-ccm',
  name: 'the DigitalOcean CCM',
  hidden: true,
  lbKinds: {
    regional: 'a REGIONAL load balancer',
    network: 'a REGIONAL_NETWORK load balancer',
    unknown: 'a load balancer whose type the Service does not show',
  },
  settings,
  rules: [
    droppedSourceRanges<Settings>('digitalocean', ccmSource('buildFirewall, getSourceRangeRules'), (lb) =>
      readsRangeField(lb)
        ? { reason: 'never reads that annotation', remedy: 'Move the ranges to spec.loadBalancerSourceRanges.' }
        : { reason: 'reads source ranges only from v0.1.52', remedy: `Upgrade it, or use ${lb.key('allow-rules')}.` },
    ),
    tls,
    portLists,
    portProtocol,
    healthCheck,
    stickySessions,
    conflictingSettings,
    needsRegional,
    defaultType,
    noNodePorts('digitalocean', {
      source: ccmSource('buildForwardingRule, healthCheckPort'),
      severity: 'error',
      effect: 'refused-by-cloud',
      consequence: 'asks for traffic or health checks to be sent to port 0',
      needsOne: (port, lb) => lb.kind === 'regional' || (overridesCheck(lb) && port === checkedPort(lb)),
    }),
    ignoredLoadBalancerIP(
      'digitalocean',
      ccmSource('EnsureLoadBalancer'),
      `Remove it. To keep an address, adopt the load balancer that has it through ${LOAD_BALANCER_ID}.`,
    ),
    ownAddress,
    duplicateAddress('digitalocean', ccmSource('EnsureLoadBalancer'), 'ip'),
    duplicateName(
      'digitalocean',
      ccmSource('retrieveLoadBalancer'),
      NAMING_KEYS,
      "gives both one load balancer, on which each overwrites the other's rules",
    ),
    nodeAddresses,
    noTargets('digitalocean', ccmSource('filterAndClassifyNodes')),
  ],
  changes: [
    idChanged(
      'digitalocean',
      ccmSource('retrieveLoadBalancer'),
      LOAD_BALANCER_ID,
      'takes over that load balancer, or creates one if there is none',
    ),
    lostByRename,
    networkChanged,
    typeChanged,
    creationOnly('digitalocean', `${ccmSource('EnsureLoadBalancer')}; ${API_SOURCE}`, () => ['ip', 'network-stack']),
  ],
  exposure,
  privateRemedy: () => `Set ${NETWORK} to "INTERNAL" when you create the Service.`,
  listeners: (lb) => forwardingRules(lb.kind === 'unknown' && requestsRegional(lb) ? lb.derive(asRegional) : lb),
  sourceRanges,
  targets: (lb) => targetsOf(lb, lb.kind),
  claims: (lb) => [...NAMING_KEYS, 'ip'].flatMap((name) => claimOn(lb, name)),
  ignores,
};
