/** What the controller builds: internal/hcops/load_balancer.go. */
import { parseBool } from '../../grammar/go.js';
import { annotationOf } from '../../model/object.js';
import type { Exposure, Listener } from '../../service/provider.js';
import { observedExposure } from '../../service/status.js';
import type { Hcloud } from './settings.js';

export const PRIVATE = 'disable-public-network';
export const DOMAINS = 'http-managed-certificate-domains';

/** The annotation as the stored Service has it, on an update. */
export const storedText = (lb: Hcloud, name: string): string | undefined =>
  lb.context.old && annotationOf(lb.context.old, lb.key(name));

/** togglePublicInterface: with neither the key nor a default, the interface stays as it is. */
export function exposure(lb: Hcloud): Exposure {
  if (lb.isInvalid(PRIVATE)) return 'unknown';
  const disabled = lb.bool(PRIVATE) ?? lb.settings.disablePublicNetwork ?? parseBool(storedText(lb, PRIVATE) ?? '');
  if (disabled === undefined) return observedExposure(lb.service) ?? 'public';
  return disabled ? 'private' : 'public';
}

/** The annotation, even an empty one, replaces the cluster's default. Undefined when that is unknown. */
export const orDefault = (lb: Hcloud, name: string, fallback: string | undefined): string | undefined =>
  lb.find(name) ? (lb.text(name) ?? '') : fallback;

/** Undefined for a value that the controller fails on. */
export const protocolOf = (lb: Hcloud): string | undefined => (lb.has('protocol') ? lb.string('protocol') : 'tcp');

export const checkProtocolOf = (lb: Hcloud): string | undefined =>
  lb.has('health-check-protocol') ? lb.string('health-check-protocol') : protocolOf(lb);

const CHECK_KEYS = ['protocol', 'port', 'interval', 'timeout', 'retries'].map((name) => `health-check-${name}`);

/** extractHealthCheck: without one of these, a plain TCP check is sent. */
export const hasCustomCheck = (lb: Hcloud): boolean =>
  lb.settings.healthCheckDefaults || CHECK_KEYS.some((name) => lb.has(name));

export const isManaged = (lb: Hcloud): boolean => lb.string('certificate-type') === 'managed';

export const usesPrivateIp = (lb: Hcloud): boolean => lb.bool('use-private-ip') ?? lb.settings.usePrivateIp;

/** ReconcileHCLBServices skips every port that is not TCP. */
export function listeners(lb: Hcloud): Listener[] {
  const protocol = (protocolOf(lb) ?? 'tcp').toUpperCase();
  return lb.service.ports
    .filter((port) => port.protocol === 'TCP')
    .map(({ port }) => ({ port, protocol, tls: protocol === 'HTTPS' }));
}
