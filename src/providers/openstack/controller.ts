import { creationOnly } from '../../service/changes/creation-only.js';
import { idChanged } from '../../service/changes/id-changed.js';
import { madePublic } from '../../service/changes/made-public.js';
import type { Controller } from '../../service/provider.js';
import { droppedSourceRanges } from '../../service/rules/dropped-source-ranges.js';
import { noNodePorts } from '../../service/rules/no-node-ports.js';
import { exposure, INTERNAL, listeners, sourceRanges } from './build.js';
import { floatingIPReleased } from './changes/floating-ip-released.js';
import { idRemoved } from './changes/id-removed.js';
import { ignoredFieldChange } from './changes/ignored-field-change.js';
import { listenerProtocolChanged } from './changes/listener-protocol-changed.js';
import { poolsRebuilt } from './changes/pools-rebuilt.js';
import { claims, LOAD_BALANCER_ID } from './claims.js';
import { CREATION_KEYS, FLOATING_KEYS, ignores } from './ignores.js';
import { members } from './members.js';
import { addressInUse } from './rules/address-in-use.js';
import { dualStack } from './rules/dual-stack.js';
import { forcedListenerProtocol } from './rules/forced-listener-protocol.js';
import { loadBalancerIP } from './rules/load-balancer-ip.js';
import { localWithoutMonitor } from './rules/local-without-monitor.js';
import { noMembers } from './rules/no-targets.js';
import { nodeSelector } from './rules/node-selector.js';
import { proxyProtocol } from './rules/proxy-protocol.js';
import { sharing } from './rules/sharing.js';
import { sourceRange } from './rules/source-range.js';
import { unknownClass } from './rules/unknown-class.js';
import { unsupportedByProvider } from './rules/unsupported-by-provider.js';
import { zeroProbeTime } from './rules/zero-probe-time.js';
import { settings, type Settings } from './settings.js';
import { ccmSource } from './sources.js';

export const openstackCcm: Controller<Settings> = {
  id: 'openstack-ccm',
  name: 'the OpenStack CCM',
  hidden: true,
  lbKinds: { amphora: 'an Amphora load balancer', f5: 'an F5 load balancer', ovn: 'an OVN load balancer' },
  settings,
  rules: [
    proxyProtocol,
    forcedListenerProtocol,
    unsupportedByProvider,
    sourceRange,
    droppedSourceRanges<Settings>('openstack', ccmSource('makeSvcConf'), ({ kind }) =>
      kind === 'ovn'
        ? {
            reason: 'enforces ranges on OVN only through security groups, which it does not manage here',
            remedy: 'Set manage-security-groups in cloud.conf, and manageSecurityGroups in the config of ccm-guard.',
          }
        : { reason: 'passes ranges on only from Octavia 2.12', remedy: 'Upgrade Octavia, or filter in the workload.' },
    ),
    noNodePorts('openstack', {
      source: ccmSource('buildBatchUpdateMemberOpts'),
      severity: 'error',
      consequence: 'silently gives its pool no members, and it serves nothing',
      needsOne: () => true,
    }),
    localWithoutMonitor,
    zeroProbeTime,
    dualStack,
    unknownClass,
    loadBalancerIP,
    addressInUse,
    sharing,
    nodeSelector,
    noMembers,
  ],
  changes: [
    madePublic('openstack', ccmSource('ensureFloatingIP'), INTERNAL, 'attaches a floating IP'),
    floatingIPReleased,
    idChanged(
      'openstack',
      ccmSource('ensureOctaviaLoadBalancer'),
      LOAD_BALANCER_ID,
      'moves to that load balancer, or fails at every sync if there is none',
    ),
    idRemoved,
    listenerProtocolChanged,
    poolsRebuilt,
    creationOnly('openstack', ccmSource('createOctaviaLoadBalancer, ensureFloatingIP'), ({ before, after }) =>
      before.exposure === 'public' && after?.exposure === 'public'
        ? [...CREATION_KEYS, ...FLOATING_KEYS, 'class']
        : CREATION_KEYS,
    ),
    ignoredFieldChange,
  ],
  exposure,
  privateRemedy: () => `Set ${INTERNAL} to exactly "true".`,
  listeners,
  sourceRanges,
  targets: members,
  claims,
  ignores,
};
