import { creationOnly } from '../../service/changes/creation-only.js';
import { madePublic } from '../../service/changes/made-public.js';
import type { Controller } from '../../service/provider.js';
import { droppedSourceRanges } from '../../service/rules/dropped-source-ranges.js';
import { claimOn, duplicateAddress, duplicateName } from '../../service/rules/duplicate-name.js';
import { ignoredLoadBalancerIP } from '../../service/rules/ignored-load-balancer-ip.js';
import { noNodePorts } from '../../service/rules/no-node-ports.js';
import { noTargets } from '../../service/rules/no-targets.js';
import { exposure, listeners, PRIVATE } from './build.js';
import { managedCertificateChanged } from './changes/managed-certificate-changed.js';
import { reattached } from './changes/reattached.js';
import { staysPrivate } from './changes/stays-private.js';
import { ignores } from './ignores.js';
import { targets, usage } from './limits.js';
import { certificate } from './rules/certificate.js';
import { emptyHostname } from './rules/empty-hostname.js';
import { httpOptions } from './rules/http-options.js';
import { httpsHealthCheck } from './rules/https-health-check.js';
import { noLocation } from './rules/no-location.js';
import { noNetwork } from './rules/no-network.js';
import { noType } from './rules/no-type.js';
import { portProtocol } from './rules/port-protocol.js';
import { typeLimit } from './rules/type-limit.js';
import { settings, type Settings } from './settings.js';
import { ccmSource, opsSource } from './sources.js';

export const hcloudCcm: Controller<Settings> = {
  id: 'hcloud-ccm',
  name: 'the Hetzner CCM',
  hidden: true,
  lbKinds: { cloud: 'a Hetzner Cloud load balancer' },
  settings,
  rules: [
    droppedSourceRanges('hetzner', opsSource('ReconcileHCLBServices'), (lb) => ({
      reason: 'never reads source ranges, and its load balancers have no firewall',
      remedy: `Remove the ranges, and filter in the workload or set ${lb.key(PRIVATE)} to "true".`,
    })),
    noLocation,
    noType,
    noNetwork,
    certificate,
    httpOptions,
    httpsHealthCheck,
    portProtocol,
    noNodePorts('hetzner', {
      source: opsSource('extract'),
      severity: 'error',
      effect: 'refused-by-cloud',
      consequence: 'asks for traffic to be sent to port 0',
      needsOne: ({ protocol }) => protocol === 'TCP',
    }),
    emptyHostname,
    ignoredLoadBalancerIP(
      'hetzner',
      opsSource('Create'),
      'Remove it. No annotation chooses a public address: to keep one, create the load balancer first and adopt it through load-balancer.hetzner.cloud/name.',
    ),
    duplicateName(
      'hetzner',
      ccmSource('EnsureLoadBalancer'),
      ['name'],
      "gives both one load balancer, on which each deletes the other's ports",
    ),
    duplicateAddress('hetzner', opsSource('attachToNetwork'), 'private-ipv4'),
    noTargets('hetzner', ccmSource('matchNodeSelector'), 'node-selector'),
    typeLimit,
  ],
  changes: [
    madePublic('hetzner', opsSource('togglePublicInterface'), PRIVATE, 'switches the public interface on'),
    staysPrivate,
    creationOnly('hetzner', opsSource('Create, attachToNetwork'), ({ before, after }) =>
      after?.is(before.controller) && after.text('private-ipv4') !== before.text('private-ipv4')
        ? ['location', 'network-zone']
        : ['location', 'network-zone', 'private-subnet-ip-range'],
    ),
    reattached,
    managedCertificateChanged,
  ],
  exposure,
  privateRemedy: (lb) => `Set ${lb.key(PRIVATE)} to "true".`,
  listeners,
  sourceRanges: () => [],
  targets,
  usage,
  claims: (lb) => [...claimOn(lb, 'name'), ...claimOn(lb, 'private-ipv4')],
  ignores,
};
