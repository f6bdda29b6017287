import { EXCLUSION_LABEL, selectNodes } from '../../service/eligible-nodes.js';
import type { Controller } from '../../service/provider.js';
import { noTargets } from '../../service/rules/no-targets.js';
import { addressReleased } from './changes/address-released.js';
import { claimsOf } from './claims.js';
import { exposureOf } from './exposure.js';
import { ignoredKey } from './ignored-keys.js';
import { ADDRESSES, POOL, spellingOf } from './request.js';
import { addressConflict } from './rules/address-conflict.js';
import { addressFamily } from './rules/address-family.js';
import { externalIps } from './rules/external-ips.js';
import { loadBalancerIp } from './rules/load-balancer-ip.js';
import { pool } from './rules/pool.js';
import { sharingKey } from './rules/sharing-key.js';
import { settings, type Settings } from './settings.js';

export const metallbController: Controller<Settings> = {
  id: 'metallb',
  name: 'MetalLB',
  lbKinds: { address: 'an announced address' },
  settings,
  rules: [
    loadBalancerIp,
    addressFamily,
    pool,
    sharingKey,
    externalIps,
    addressConflict,
    noTargets('metallb', 'metallb/metallb internal/k8s/nodes/nodes.go IsNodeExcludedFromBalancers'),
  ],
  changes: [addressReleased],
  exposure: exposureOf,
  privateRemedy: (lb) =>
    `Pin a private address with ${lb.key(spellingOf(lb, ADDRESSES))}, or set ${lb.key(spellingOf(lb, POOL))} to a private pool that the config's pools lists.`,
  listeners: (lb) => lb.service.ports.map(({ port, protocol }) => ({ port, protocol, tls: false })),
  sourceRanges: (lb) => lb.service.loadBalancerSourceRanges.map((range) => range.trim()),
  targets(lb) {
    const { ignoreExcludeLB } = lb.settings;
    return selectNodes(lb, String(ignoreExcludeLB), ({ labels }) => ignoreExcludeLB || !(EXCLUSION_LABEL in labels));
  },
  claims: claimsOf,
  ignores: ignoredKey,
};
