import type { Annotation, LoadBalancer } from '../../service/load-balancer.js';
import type { Ignored } from '../../service/provider.js';
import { requestedRanges, restricts, SOURCE_RANGES_KEY } from '../../service/source-ranges.js';
import { isBackendKey } from './backends/keys.js';
import { hasFamily, subnetKeyOf } from './frontend.js';
import {
  ADDRESSES,
  EXTERNAL_CLASS,
  GLOBAL_ACCESS,
  INTERNAL_SUBNET,
  IP_COLLECTION,
  OLD_SHARE,
  OLD_TYPE,
  RBS,
  SHARE,
  SUBNET,
  TYPE,
  WEIGHTED,
} from './names.js';
import { overriddenType, privateRemedy } from './scheme.js';
import type { IngressGceSettings } from './settings.js';

const HARMLESS: Ignored = { because: 'it changes nothing here', severity: 'silent' };

function shadowedRanges({ text }: Annotation, { service }: LoadBalancer): Ignored | undefined {
  if (service.loadBalancerSourceRanges.length === 0) return undefined;
  const { ranges } = requestedRanges(service);
  const written = text.split(',').map((range) => range.trim());
  if (written.every((range) => range === '' || ranges.includes(range))) return HARMLESS;
  return {
    because: 'spec.loadBalancerSourceRanges is set, and only that is read',
    severity: restricts(written) && !restricts(ranges) ? 'error' : 'warning',
    remedy: 'Put all the ranges in spec.loadBalancerSourceRanges, and remove the annotation.',
  };
}

function byEither(annotation: Annotation, lb: LoadBalancer): Ignored | undefined {
  switch (annotation.name) {
    case TYPE:
    case OLD_TYPE:
      return overriddenType(annotation, lb);
    case SOURCE_RANGES_KEY:
      return shadowedRanges(annotation, lb);
    case GLOBAL_ACCESS:
    case INTERNAL_SUBNET:
      if (lb.kind === 'internal') return undefined;
      return {
        because: 'it applies only to an internal load balancer, and does not make this public one internal',
        remedy: `${privateRemedy(lb)} If it is meant to be public, remove this annotation.`,
      };
    default:
      // These are judged apart from the load balancer, since a Service of any type may have them.
      return isBackendKey(annotation.key) ? HARMLESS : undefined;
  }
}

export function ignoredByCcm(annotation: Annotation, lb: LoadBalancer): Ignored | undefined {
  switch (annotation.name) {
    case RBS:
      if (annotation.value !== 'enabled') return undefined;
      return {
        because:
          lb.service.loadBalancerClass === undefined
            ? 'a live target pool is never migrated, and ingress-gce deletes the annotation from its Service'
            : 'spec.loadBalancerClass asks for a target pool',
        remedy: `Remove it. For a backend service, create a new Service with spec.loadBalancerClass: ${EXTERNAL_CLASS}.`,
      };
    case ADDRESSES:
      return {
        because: 'the GCP CCM takes this Service, and only ingress-gce reads the names of addresses',
        remedy: 'Put the IPv4 address itself in spec.loadBalancerIP.',
      };
    case SUBNET:
      if (lb.kind !== 'internal') return undefined;
      if (lb.text(INTERNAL_SUBNET) === annotation.text) return HARMLESS;
      return {
        because: 'the GCP CCM takes this Service, and reads only the older subnet key',
        remedy: `Use ${lb.key(INTERNAL_SUBNET)}.`,
      };
    case SHARE:
    case OLD_SHARE:
      return annotation.value === true && lb.service.externalTrafficPolicy === 'Local'
        ? { because: 'a backend service is never shared when spec.externalTrafficPolicy is Local' }
        : undefined;
    default:
      return byEither(annotation, lb);
  }
}

const GATES: Readonly<Record<string, readonly [keyof IngressGceSettings, flag: string]>> = {
  [WEIGHTED]: ['weightedLoadBalancing', '--enable-weighted-l4-ilb and --enable-weighted-l4-netlb'],
  [IP_COLLECTION]: ['byoIpv6', '--enable-byo-ipv6'],
  'l4lb-config': ['l4lbLogging', '--manage-l4lb-logging'],
};

function byConfiguration(annotation: Annotation, lb: LoadBalancer<IngressGceSettings>): Ignored | undefined {
  const { name, text, value } = annotation;
  const gate = GATES[name];
  if (gate && lb.settings[gate[0]] === false) return { because: `ingress-gce runs without ${gate[1]}` };
  switch (name) {
    case WEIGHTED:
      return value === 'pods-per-node' && lb.service.externalTrafficPolicy !== 'Local'
        ? {
            because: 'nodes are weighted only when spec.externalTrafficPolicy is Local',
            remedy: 'Set spec.externalTrafficPolicy: Local, or remove it.',
          }
        : undefined;
    case RBS:
      // With any other value, a class, a finalizer or the default has brought the Service here.
      if (value === 'enabled') return undefined;
      return { because: `ingress-gce builds a backend service because ${lb.ownership.because}` };
    case SUBNET:
      return lb.kind === 'backend-service' && value !== undefined && hasFamily(lb.service, 'IPv6') === 'no'
        ? { because: 'an external load balancer uses a subnet only for its IPv6 address, and this one has none' }
        : undefined;
    case INTERNAL_SUBNET:
      if (subnetKeyOf(lb) !== SUBNET) return undefined;
      if (lb.find(SUBNET)?.text === text) return HARMLESS;
      return { because: `${lb.key(SUBNET)} is present, and wins even when it is empty` };
    default:
      return undefined;
  }
}

export function ignoredByIngressGce(annotation: Annotation, lb: LoadBalancer<IngressGceSettings>): Ignored | undefined {
  const ignored = byEither(annotation, lb);
  if (ignored) return ignored;
  if (annotation.status === 'read') return byConfiguration(annotation, lb);
  if (annotation.name !== SOURCE_RANGES_KEY || !restricts(requestedRanges(lb.service).ranges)) return undefined;
  return {
    because: 'ingress-gce makes no firewall rule for forwarding rules of your own, so it keeps no client out',
    severity: 'error',
    remedy: 'Put the ranges in your own firewall rule, and remove the annotation.',
  };
}
