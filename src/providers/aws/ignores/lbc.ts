import { series } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { requestedRanges, restricts, SOURCE_RANGES_KEY } from '../../../service/source-ranges.js';
import { PREFIX } from '../keys.js';
import { lbcListenerSpecs, listenersOf } from '../listeners.js';
import { groupsOf } from '../security-groups.js';
import type { LbcSettings } from '../settings.js';
import { liveService } from '../stored.js';
import { targetTypeOf } from '../target-groups.js';
import {
  backendWithoutTls,
  byName,
  classicOnly,
  editedAfterCreation,
  parses,
  rangesOverridden,
  unusedCertificate,
  withoutAccessLog,
  withoutHttpCheck,
  withoutTls,
  type Reason,
  type Reasons,
} from './common.js';

const MOST_LISTED = 8;

/** The controller looks a per-listener key up by the listener's final protocol, in upper case. */
const perListener: Reason = (annotation, lb) => {
  const { params } = annotation.match;
  const listeners = parses(annotation) ? listenersOf(lb) : lb.derive(lbcListenerSpecs);
  const suffixes = listeners.map(({ protocol, port }) => `${protocol}-${port}`);
  const written = `${params.protocol ?? ''}-${params.port ?? ''}`;
  if (suffixes.includes(written)) return undefined;
  const samePort = suffixes.filter((suffix) => suffix.endsWith(`-${params.port ?? ''}`));
  return {
    because: `there is no listener ${written}`,
    remedy: `End the key with ${series(samePort.length > 0 ? samePort : suffixes.slice(0, MOST_LISTED), 'or')}.`,
  };
};

const perPort: Reason = ({ match: { params } }, lb) =>
  lb.service.ports.some(({ port }) => String(port) === params.port) || lb.derive(hasActions)
    ? undefined
    : {
        because: `the Service has no port ${params.port ?? ''}`,
        remedy: 'End the key with the number of a Service port.',
      };

/** An action adds target groups for the ports of other Services. */
const hasActions = (lb: LoadBalancer): boolean => lb.annotations.some(({ name }) => name.includes('/actions.'));

const NO_GROUPS = 'the NLB has no security group';

const needsGroups: Reason = (_, lb) =>
  groupsOf(lb) === 'none'
    ? { because: NO_GROUPS, remedy: `Remove it, or create the NLB without ${PREFIX}disable-nlb-sg.` }
    : undefined;

const needsManagedGroup: Reason = (annotation, lb) =>
  groupsOf(lb) === 'own'
    ? {
        because: `with aws-load-balancer-security-groups, ${lb.controller.name} creates no security group to write it into`,
        remedy: `Add the rule to your own security groups and remove it, or remove ${PREFIX}security-groups.`,
      }
    : needsGroups(annotation, lb);

const prefixLists: Reason = (annotation, lb) => {
  const ignored = needsManagedGroup(annotation, lb);
  const stillFiltered = groupsOf(lb) === 'none' && restricts(requestedRanges(lb.service).ranges);
  const certain = groupsOf(lb) === 'own' || lb.bool('disable-nlb-sg') === true;
  return ignored && lb.list(annotation.name)?.length && certain && !stillFiltered
    ? { ...ignored, severity: 'error' }
    : ignored;
};

const backendRules: Reason = ({ value }, lb) =>
  groupsOf(lb) === 'managed'
    ? {
        because: `${lb.controller.name} always writes the backend rules for a security group that it created`,
        remedy: `Set ${PREFIX}security-groups too, or remove it.`,
        severity: value === true ? 'silent' : 'warning',
      }
    : undefined;

/** updateSDKLoadBalancerWithSubnetMappings sends the addresses only along with a new set of subnets. */
export const keepsSubnets = (lb: LoadBalancer, stored: string | undefined): boolean => {
  const subnets = lb.list('subnets');
  const before = new Set(stored?.split(',').map((subnet) => subnet.trim()));
  before.delete('');
  return !subnets || (subnets.length === before.size && subnets.every((subnet) => before.has(subnet)));
};

/** A new scheme replaces the load balancer, and the new one gets every setting. */
const editedInPlace: Reason = (annotation, lb) =>
  liveService(lb)?.annotation(`${PREFIX}scheme`) === lb.service.annotation(`${PREFIX}scheme`)
    ? editedAfterCreation(annotation, lb)
    : undefined;

/** What the Load Balancer Controller and Auto Mode skip alike. */
export const nlbReasons: Reasons = {
  ...classicOnly,
  'ssl-cert': unusedCertificate,
  'backend-protocol': backendWithoutTls,
  'ssl-negotiation-policy': withoutTls,
  'alpn-policy': withoutTls,
  'healthcheck-path': withoutHttpCheck,
  'healthcheck-success-codes': withoutHttpCheck,
  'listener-attributes.<protocol>-<port>': perListener,
  'service.beta.kubernetes.io/actions.<protocol>-<port>': perListener,
  'target-group-attributes.<port>': perPort,
  'target-node-labels': (_, lb) =>
    targetTypeOf(lb) === 'ip'
      ? {
          because: `with IP targets, ${lb.controller.name} registers pods and not nodes`,
          remedy: `Remove it, or set ${PREFIX}nlb-target-type: "instance".`,
        }
      : undefined,
};

export const lbcIgnores = byName<LbcSettings>({
  ...nlbReasons,
  internal: (_, lb) =>
    lb.has('scheme')
      ? { because: 'aws-load-balancer-scheme wins over it', remedy: 'Keep only the scheme.' }
      : undefined,
  'nlb-target-type': ({ text }, lb) =>
    lb.text('type') === 'nlb-ip' && text !== 'ip'
      ? { because: 'aws-load-balancer-type "nlb-ip" always means IP targets', remedy: `Set ${PREFIX}type: "external".` }
      : undefined,
  name: editedInPlace,
  'eip-allocations': (annotation, lb) =>
    keepsSubnets(lb, liveService(lb)?.annotation(`${PREFIX}subnets`)) ? editedInPlace(annotation, lb) : undefined,
  'security-groups': needsGroups,
  'inbound-sg-rules-on-private-link-traffic': (annotation, lb) =>
    parses(annotation) ? needsGroups(annotation, lb) : undefined,
  'enable-icmp-for-path-mtu-discovery': needsManagedGroup,
  'security-group-prefix-lists': prefixLists,
  'manage-backend-security-group-rules': backendRules,
  'access-log-s3-bucket-name': withoutAccessLog,
  'access-log-s3-bucket-prefix': withoutAccessLog,
  'proxy-protocol-per-target-group': (annotation, lb) =>
    parses(annotation) && lb.has('proxy-protocol')
      ? {
          because: 'aws-load-balancer-proxy-protocol turns the protocol on for every port',
          remedy: 'Keep only one of them.',
        }
      : undefined,
  [SOURCE_RANGES_KEY]: rangesOverridden,
});
