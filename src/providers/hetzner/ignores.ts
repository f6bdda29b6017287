import { Invalid } from '../../grammar/spec.js';
import { quote } from '../../model/text.js';
import type { Annotation } from '../../service/load-balancer.js';
import type { Ignored } from '../../service/provider.js';
import { ignoredRangesAnnotation } from '../../service/rules/dropped-source-ranges.js';
import { SOURCE_RANGES_KEY } from '../../service/source-ranges.js';
import { isLive } from '../../service/status.js';
import { checkProtocolOf, DOMAINS, hasCustomCheck, isManaged, listeners, orDefault, storedText } from './build.js';
import type { Hcloud } from './settings.js';

type Reason = (annotation: Annotation, lb: Hcloud) => Ignored | undefined;

const reserved: Reason = ({ text }, lb) => ({
  because: 'the key is reserved, and the Hetzner CCM neither reads nor writes it',
  remedy: 'Remove it. No annotation chooses a public address; to adopt a load balancer, give its name.',
  severity: lb.service.ingress.includes(text) ? 'silent' : 'warning',
});

/** Create */
const zone: Reason = ({ text }, lb) => {
  const location = orDefault(lb, 'location', lb.settings.location);
  if (!location || text === '') return undefined;
  return {
    because: `the location ${quote(location)} wins over a zone`,
    remedy: `Remove it, or set ${lb.key('location')} to "".`,
  };
};

/** changeHCLBInfo: an empty name is left out of the request. */
const name: Reason = ({ text }, lb) =>
  text === '' && isLive(lb.service) ? { because: 'it is empty, so the load balancer keeps its name' } : undefined;

/** attachToNetwork */
const attachment: Reason = (annotation, lb) => {
  if (lb.settings.network === false) return { because: 'the Hetzner CCM has no network (HCLOUD_NETWORK)' };
  const address = lb.text('private-ipv4');
  const moves = address !== undefined && lb.context.old && address !== storedText(lb, 'private-ipv4');
  const attached = annotation.name === 'private-subnet-ip-range' && isLive(lb.service) && !moves;
  if (!attached || !(annotation.value instanceof Invalid)) return undefined;
  return { because: 'it is no CIDR range, and is read only when the load balancer joins the network' };
};

/** buildLoadBalancerStatusIngress */
const statusSwitch: Reason = (annotation, lb) => {
  if (lb.find('hostname')) return { because: `${lb.label('hostname')} replaces all addresses in the status` };
  const unread =
    annotation.name === 'ipv6-disabled' && annotation.value instanceof Invalid && lb.exposure === 'private';
  return unread ? { because: 'a private load balancer has no IPv6 address' } : undefined;
};

const certificateType: Reason = ({ value, text }) =>
  value instanceof Invalid
    ? {
        because: `${quote(text)} is not exactly "managed", so it acts as "uploaded"`,
        remedy: 'Write "managed" or "uploaded".',
      }
    : undefined;

const uploaded: Reason = (_, lb) =>
  isManaged(lb) ? { because: `${lb.label('certificate-type')} is "managed"` } : undefined;

const managed: Reason = (_, lb) =>
  isManaged(lb)
    ? undefined
    : {
        because: 'no managed certificate is requested',
        remedy: `Set ${lb.key('certificate-type')} to exactly "managed", or remove it.`,
      };

/** extractHealthCheck parses these for any protocol but TCP, and buildAddServiceOpts sends only a custom check. */
const httpCheck: Reason = (annotation, lb) => {
  const isTcp = checkProtocolOf(lb) === 'tcp';
  const fails = annotation.value instanceof Invalid;
  if (!isTcp && (fails || hasCustomCheck(lb))) return undefined;
  return {
    because: isTcp ? 'the health check is TCP' : 'the health check stays TCP until its protocol, port or timing is set',
    remedy: `Set ${lb.key('health-check-protocol')} to "http", or remove it.`,
  };
};

const REASONS: Readonly<Record<string, Reason>> = {
  [SOURCE_RANGES_KEY]: (_, lb) => ignoredRangesAnnotation(lb, 'the Hetzner CCM never reads it'),
  ipv4: reserved,
  ipv6: reserved,
  id: reserved,
  'network-zone': zone,
  name,
  'private-ipv4': attachment,
  'private-subnet-ip-range': attachment,
  'disable-private-ingress': statusSwitch,
  'ipv6-disabled': statusSwitch,
  'certificate-type': certificateType,
  'http-certificates': uploaded,
  [DOMAINS]: managed,
  'http-managed-certificate-name': managed,
  'http-managed-certificate-acme-staging': managed,
  'health-check-http-domain': httpCheck,
  'health-check-http-path': httpCheck,
  'health-check-http-validate-certificate': httpCheck,
  'http-status-codes': httpCheck,
};

/** The keys that extract reads for each TCP port. */
const PORT_KEY = /^(?:protocol$|health-check-|http-(?!managed))/;

export function ignores(annotation: Annotation, lb: Hcloud): Ignored | undefined {
  if (annotation.status !== 'read') return undefined;
  const perPort = PORT_KEY.test(annotation.name) || (annotation.name === 'uses-proxyprotocol' && lb.find('hostname'));
  if (perPort && lb.derive(listeners).length === 0) return { because: 'the Service has no TCP port' };
  return REASONS[annotation.name]?.(annotation, lb);
}
