import { meantExposure } from '../../../grammar/intent.js';
import { Invalid } from '../../../grammar/spec.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { requestedRanges, restricts, SOURCE_RANGES_KEY } from '../../../service/source-ranges.js';
import { ccmPrivateRemedy, ccmRequest } from '../exposure.js';
import { PREFIX } from '../keys.js';
import { listenersOf, terminatesTls } from '../listeners.js';
import { refusesKey } from '../refusals.js';
import { groupsOf } from '../security-groups.js';
import type { CcmSettings } from '../settings.js';
import { liveService } from '../stored.js';
import { checksKubeProxy } from '../target-groups.js';
import {
  backendWithoutTls,
  byName,
  editedAfterCreation,
  inAttributes,
  instead,
  parses,
  rangesOverridden,
  unlessOn,
  unusedCertificate,
  withoutAccessLog,
  withoutHttpCheck,
  withoutTls,
  type Reason,
} from './common.js';

type CcmReason = Reason<CcmSettings>;

const USE_LBC = 'hand a new Service to the AWS Load Balancer Controller (`ccm-guard migrate` writes one)';

const onNlb =
  (reason: CcmReason): CcmReason =>
  (annotation, lb) =>
    lb.kind === 'nlb' ? reason(annotation, lb) : undefined;

const scheme: CcmReason = ({ text }, lb) => {
  const meant = meantExposure(text);
  const mend = meant === 'private' ? ccmPrivateRemedy(lb) : `Remove ${PREFIX}internal for a public load balancer.`;
  return {
    because: 'the AWS CCM takes this Service, and only the AWS Load Balancer Controller and EKS Auto Mode read it',
    remedy: meant === undefined || meant === lb.exposure ? `Remove it; for the CCM, ${PREFIX}internal decides.` : mend,
  };
};

/** The status shows that an earlier edit of the key did nothing. aws/scheme-change reports the edit itself. */
const internal: CcmReason = (_, lb) => {
  const request = ccmRequest(lb.service);
  const live = request === lb.exposure ? undefined : liveService(lb);
  if (!live || ccmRequest(live) !== request) return undefined;
  return {
    because: `the load balancer was created ${lb.exposure}, and the AWS CCM never changes its scheme`,
    remedy: request === 'private' ? undefined : 'Create a new Service for a public load balancer.',
  };
};

const type: CcmReason = ({ text }, lb) =>
  text.toLowerCase() === 'internal' && lb.exposure === 'public'
    ? {
        because: '"internal" is not a type, so the AWS CCM builds a public Classic load balancer',
        remedy: ccmPrivateRemedy(lb),
        severity: 'error',
      }
    : undefined;

/** On a Classic load balancer a listener without TLS takes any value, and only `http` changes it (buildListener). */
const backendProtocol: CcmReason = (annotation, lb) => {
  if (lb.kind === 'nlb') return backendWithoutTls(annotation, lb);
  if (parses(annotation) || annotation.value === undefined || terminatesTls(lb)) return undefined;
  return {
    because: 'no listener terminates TLS, and for the others only exactly "http" has a meaning',
    remedy: 'Write http, https, ssl or tcp.',
  };
};

/** aws/refused-annotation reports a key on which the CCM fails. */
const unlessRefused =
  (reason?: CcmReason): CcmReason =>
  (annotation, lb) =>
    refusesKey(lb, annotation.name)
      ? { because: 'the AWS CCM fails on it', severity: 'silent' }
      : reason?.(annotation, lb);

const securityGroups: CcmReason = (_, lb) =>
  groupsOf(lb) === 'own'
    ? undefined
    : {
        because: 'the AWS CCM gives an NLB your security groups only in its Managed mode, and after release 1.36',
        remedy: `Use spec.loadBalancerSourceRanges, or ${USE_LBC}.`,
      };

const prefixLists: CcmReason = ({ text }, lb) => {
  const open = text.trim() !== '' && !restricts(requestedRanges(lb.service).ranges) && groupsOf(lb) !== 'own';
  return {
    because: `the AWS CCM takes this Service, and only the AWS Load Balancer Controller reads it${open ? ', so every client may connect' : ''}`,
    remedy: `List the ranges in spec.loadBalancerSourceRanges, or ${USE_LBC}.`,
    severity: open ? 'error' : 'warning',
  };
};

const sharedProbe: CcmReason = (annotation, lb) =>
  lb.kind === 'nlb' && checksKubeProxy(lb) && annotation.value !== undefined
    ? { because: "in its Shared probe mode the AWS CCM checks kube-proxy's health port" }
    : undefined;

/** ensureTargetGroup sends a new unhealthy threshold to a live NLB only along with a change of one of these. */
export function resendsThresholds(lb: LoadBalancer): boolean {
  const live = liveService(lb);
  return ['healthcheck-healthy-threshold', 'healthcheck-interval', 'healthcheck-protocol'].some(
    (name) => live?.annotation(PREFIX + name) !== lb.service.annotation(PREFIX + name),
  );
}

const needsNlb = instead(`Set ${PREFIX}type: "nlb" on a new Service, or remove it.`);
const needsLbc = instead(`Remove it, or ${USE_LBC}.`);
const createdWith: CcmReason = (annotation, lb) => needsNlb(annotation, lb) ?? editedAfterCreation(annotation, lb);

const reasons = byName<CcmSettings>({
  type,
  scheme,
  internal,
  subnets: onNlb(editedAfterCreation),
  'additional-resource-tags': onNlb(editedAfterCreation),
  'eip-allocations': createdWith,
  'private-ipv4-addresses': createdWith,
  'security-groups': onNlb(unlessRefused(securityGroups)),
  'extra-security-groups': unlessRefused(),
  'target-group-attributes': unlessRefused(),
  'security-group-prefix-lists': prefixLists,
  'ssl-cert': unusedCertificate,
  'backend-protocol': backendProtocol,
  // For a Classic load balancer the policy is created, and so checked by AWS, even if no listener uses it.
  'ssl-negotiation-policy': (annotation, lb) =>
    lb.kind === 'nlb' || !(annotation.reading?.cloudParser?.parse(annotation.text) instanceof Invalid)
      ? withoutTls(annotation, lb)
      : undefined,
  'proxy-protocol': inAttributes('target-group-attributes', 'proxy_protocol_v2.enabled=true'),
  'access-log-s3-bucket-name': onNlb(withoutAccessLog),
  'access-log-s3-bucket-prefix': onNlb(withoutAccessLog),
  'access-log-emit-interval': withoutAccessLog,
  'connection-draining-timeout': unlessOn('connection-draining-enabled'),
  'healthcheck-port': sharedProbe,
  'healthcheck-path': (annotation, lb) => sharedProbe(annotation, lb) ?? withoutHttpCheck(annotation, lb),
  'healthcheck-timeout': onNlb((annotation) =>
    parses(annotation) ? { because: 'the AWS CCM parses it for an NLB, but never sends it to AWS' } : undefined,
  ),
  'healthcheck-unhealthy-threshold': onNlb((annotation, lb) =>
    resendsThresholds(lb) ? undefined : editedAfterCreation(annotation, lb),
  ),
  'nlb-target-type': needsLbc,
  'ip-address-type': needsLbc,
  name: needsLbc,
  attributes: instead(`Use ${PREFIX}cross-zone-load-balancing-enabled and the access-log keys, or ${USE_LBC}.`),
  [SOURCE_RANGES_KEY]: rangesOverridden,
});

/** An NLB's health check is parsed once for each listener. aws/no-node-ports reports that there is none. */
export const ccmIgnores: CcmReason = (annotation, lb) =>
  lb.kind === 'nlb' && annotation.name.startsWith('healthcheck-') && listenersOf(lb).length === 0
    ? { because: 'there is no listener', severity: 'silent' }
    : reasons(annotation, lb);
