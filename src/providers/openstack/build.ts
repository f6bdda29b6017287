/** What the controller builds: pkg/openstack/loadbalancer.go checkService and makeSvcConf. */
import { atLeast } from '../../model/version.js';
import type { Exposure, Listener } from '../../service/provider.js';
import { requestedRanges } from '../../service/source-ranges.js';
import type { Octavia } from './settings.js';

export const INTERNAL = 'service.beta.kubernetes.io/openstack-internal-load-balancer';
export const TLS_REF = 'default-tls-container-ref';

export const isInternal = (lb: Octavia): boolean => lb.settings.internalLb || lb.bool(INTERNAL) === true;

/** Only the first family is served. */
export const isIPv6 = (lb: Octavia): boolean => lb.service.ipFamilies[0] === 'IPv6';

/** An IPv6 load balancer gets no floating IP, so its subnet decides who can reach it. */
export const exposure = (lb: Octavia): Exposure => (isIPv6(lb) ? 'unknown' : isInternal(lb) ? 'private' : 'public');

export function terminatesTls(lb: Octavia): boolean {
  return lb.find(TLS_REF)?.status === 'read'
    ? lb.text(TLS_REF) !== undefined
    : lb.settings.defaultTlsContainerRef !== '';
}

export const forwardsFor = (lb: Octavia): boolean => lb.bool('x-forwarded-for') === true;

/** `v1`, `v2`, or undefined for none. */
export function proxyVersion(lb: Octavia): string | undefined {
  const value = lb.string('proxy-protocol');
  return value === 'true' ? 'v1' : value === 'false' ? undefined : value;
}

/** Undefined when it hangs on a cloud.conf that we do not know. */
export const isMonitored = (lb: Octavia): boolean | undefined =>
  lb.bool('enable-health-monitor') ?? lb.settings.createMonitor;

/** getListenerProtocol: the protocol that every listener gets, whatever its port's, and the key that asks for it. */
export function forcedProtocol(lb: Octavia): { readonly protocol: string; readonly by: string } | undefined {
  if (terminatesTls(lb)) return { protocol: 'TERMINATED_HTTPS', by: TLS_REF };
  return forwardsFor(lb) ? { protocol: 'HTTP', by: 'x-forwarded-for' } : undefined;
}

export function listeners(lb: Octavia): Listener[] {
  const forced = forcedProtocol(lb);
  const tls = forced?.by === TLS_REF;
  return lb.service.ports.map(({ port, protocol }) => ({ port, protocol: forced?.protocol ?? protocol, tls }));
}

/** Octavia's L4_PROTOCOL_MAP: two listeners may share a port number only if this differs. */
export const socketOf = ({ port, protocol }: Listener): string =>
  `${protocol === 'UDP' || protocol === 'SCTP' ? protocol : 'TCP'}/${port}`;

export const enforcesRanges = ({ kind, settings }: Octavia): boolean =>
  kind === 'ovn' ? settings.manageSecurityGroups : atLeast(settings.octaviaVersion, '2.12');

export const sourceRanges = (lb: Octavia): readonly string[] =>
  enforcesRanges(lb) ? requestedRanges(lb.service).ranges : [];
