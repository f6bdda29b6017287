import type { LoadBalancer } from '../../service/load-balancer.js';
import { Service } from '../../service/service.js';
import { PREFIX } from './keys.js';
import { isCcm } from './settings.js';

export const TYPE_KEY = `${PREFIX}type`;

const LBC_FINALIZER = 'service.k8s.aws/resources';
const CLASSIC_HOST = /\.elb\.amazonaws\.com(?:\.cn)?$/;
const NLB_HOST = /\.elb\.[a-z0-9-]+\.amazonaws\.com(?:\.cn)?$/;
/** The CCM names a load balancer after the Service's uid. */
const CCM_HOST = /^a[0-9a-f]{31}-/;

/** cloud-provider-aws isLBExternal and isNLB. Undefined when the CCM steps aside. */
export function ccmKindOf(service: Service): 'classic' | 'nlb' | undefined {
  const type = service.annotation(TYPE_KEY);
  if (type === 'external' || type === 'nlb-ip') return undefined;
  return type === 'nlb' ? 'nlb' : 'classic';
}

/** The same for a Service that may have a class, with which the CCM skips it. */
export const kindForCcm = (service: Service): ReturnType<typeof ccmKindOf> =>
  service.loadBalancerClass === undefined ? ccmKindOf(service) : undefined;

export const hostOf = (service: Service): string => service.ingress[0] ?? '';

/** The kind of the load balancer in the status, whatever the annotations say by now. */
export function publishedKind(service: Service): 'classic' | 'nlb' | undefined {
  const host = hostOf(service);
  return CLASSIC_HOST.test(host) ? 'classic' : NLB_HOST.test(host) ? 'nlb' : undefined;
}

/** The controller that built the load balancer in the status, where its name and the finalizers agree on one. */
export function publisher(service: Service): 'aws-ccm' | 'aws-lbc' | undefined {
  const host = hostOf(service);
  const lbcHoldsIt = service.finalizers.includes(LBC_FINALIZER);
  if (CLASSIC_HOST.test(host)) return 'aws-ccm';
  if (CCM_HOST.test(host)) return lbcHoldsIt ? undefined : 'aws-ccm';
  return lbcHoldsIt || host.startsWith('k8s-') ? 'aws-lbc' : undefined;
}

function findLive(lb: LoadBalancer): Service | undefined {
  const { old, manifest } = lb.context;
  const stored = old ? new Service(old, manifest) : lb.service;
  if (old ? !stored.presumedLive : stored.ingress.length === 0) return undefined;
  return kindForCcm(stored) === (isCcm(lb) ? lb.kind : undefined) ? stored : undefined;
}

/** The stored Service, if this controller has already built this load balancer for it. */
export const liveService = (lb: LoadBalancer): Service | undefined => lb.derive(findLive);
