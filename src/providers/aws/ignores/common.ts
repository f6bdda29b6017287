import { Invalid } from '../../../grammar/spec.js';
import type { Annotation, LoadBalancer } from '../../../service/load-balancer.js';
import type { Ignored } from '../../../service/provider.js';
import { restricts, SOURCE_RANGES_KEY } from '../../../service/source-ranges.js';
import { unreadAnnotations } from '../../../service/unread.js';
import { PREFIX } from '../keys.js';
import { terminatesTls } from '../listeners.js';
import { liveService } from '../stored.js';
import { healthCheckProtocol } from '../target-groups.js';

export type Reason<Settings = unknown> = (annotation: Annotation, lb: LoadBalancer<Settings>) => Ignored | undefined;

/** By catalog name. */
export type Reasons<Settings = unknown> = Readonly<Record<string, Reason<Settings>>>;

export const byName =
  <Settings>(reasons: Reasons<Settings>): Reason<Settings> =>
  (annotation, lb) =>
    annotation.status === 'other-version' ? undefined : reasons[annotation.match.template]?.(annotation, lb);

/** The annotation is present, parses, and is not skipped for this Service. */
export function inEffect(lb: LoadBalancer, name: string): boolean {
  const annotation = lb.find(name);
  return annotation !== undefined && lb.value(name) !== undefined && !lb.derive(unreadAnnotations).has(annotation);
}

export const parses = ({ value }: Annotation): boolean => value !== undefined && !(value instanceof Invalid);

export const withoutTls: Reason = ({ value }, lb) =>
  value === undefined || terminatesTls(lb)
    ? undefined
    : { because: 'no listener terminates TLS', remedy: `Set ${PREFIX}ssl-cert, or remove it.` };

/** A certificate that no listener uses never reaches AWS. aws/tls-port says why none does. */
export const unusedCertificate: Reason = (annotation, lb) => {
  const ignored = withoutTls(annotation, lb);
  return ignored && { ...ignored, severity: 'silent' };
};

export const backendWithoutTls: Reason = (annotation, lb) => {
  const ignored = withoutTls(annotation, lb);
  return ignored && annotation.text === 'tcp' ? { ...ignored, severity: 'silent' } : ignored;
};

export const withoutHttpCheck: Reason = ({ value }, lb) => {
  const protocol = healthCheckProtocol(lb);
  if (value === undefined || protocol === undefined || protocol.startsWith('HTTP')) return undefined;
  return {
    because: `the health check is ${protocol}`,
    remedy: `Set ${PREFIX}healthcheck-protocol to HTTP or HTTPS, or remove it.`,
  };
};

/** For a setting that counts only while the key `name` is true. */
export const unlessOn =
  (name: string): Reason =>
  (annotation, lb) => {
    const enabled = lb.bool(name);
    if (!parses(annotation) || enabled || lb.isInvalid(name)) return undefined;
    return {
      because: `${lb.label(name)} is not true`,
      remedy: `Set ${PREFIX}${name}: "true", or remove it.`,
      severity: enabled === false ? 'silent' : undefined,
    };
  };

export const withoutAccessLog = unlessOn('access-log-enabled');

/** An edit of a key that counts only at creation never reaches AWS. aws/creation-only reports it. */
export const editedAfterCreation: Reason = (annotation, lb) => {
  const live = liveService(lb);
  return live && parses(annotation) && live.annotation(annotation.key) !== annotation.text
    ? { because: 'it is applied only when the load balancer is created', severity: 'silent' }
    : undefined;
};

export const rangesOverridden: Reason = ({ value }, { service }) => {
  const field = service.loadBalancerSourceRanges.map((range) => range.trim());
  if (field.length === 0 || value === undefined) return undefined;
  const ranges = Array.isArray(value) ? (value as string[]) : [];
  const same = [...ranges].sort().join() === field.sort().join();
  return {
    because: 'spec.loadBalancerSourceRanges wins over it',
    remedy: `Put all the ranges in spec.loadBalancerSourceRanges, and remove ${SOURCE_RANGES_KEY}.`,
    severity: same ? 'silent' : restricts(ranges) && !restricts(field) ? 'error' : 'warning',
  };
};

/** Better words for a key that the catalog shows to be unread. */
export const instead =
  (remedy: string): Reason =>
  ({ status, text }, lb) =>
    status === 'read'
      ? undefined
      : {
          because: `${lb.controller.name} takes this Service, and does not read it for ${lb.kindName}`,
          remedy,
          severity: text === '' ? 'silent' : undefined,
        };

export const inAttributes = (name: string, pair: string): Reason =>
  instead(`Write ${pair} in ${PREFIX}${name} instead.`);

/** What became of the settings of a Classic load balancer on an NLB of the Load Balancer Controller or Auto Mode. */
export const classicOnly: Reasons = {
  'connection-idle-timeout': inAttributes('listener-attributes.TCP-<port>', 'tcp.idle_timeout.seconds'),
  'connection-draining-enabled': inAttributes('target-group-attributes', 'deregistration_delay.timeout_seconds'),
  'connection-draining-timeout': inAttributes('target-group-attributes', 'deregistration_delay.timeout_seconds'),
  'extra-security-groups': instead(`List all the groups in ${PREFIX}security-groups instead.`),
};
