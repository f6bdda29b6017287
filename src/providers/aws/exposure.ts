import { parseBool } from '../../grammar/go.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import type { Exposure } from '../../service/provider.js';
import type { Service } from '../../service/service.js';
import { PREFIX } from './keys.js';
import type { LbcSettings } from './settings.js';
import { hostOf, liveService, publishedKind } from './stored.js';

const INTERNAL_KEY = `${PREFIX}internal`;
const SCHEME_KEY = `${PREFIX}scheme`;

/** cloud-provider-aws EnsureLoadBalancer: every value means internal, except an empty one and exactly "false". */
export function ccmRequest(service: Service): Exposure {
  const internal = service.annotation(INTERNAL_KEY);
  return internal && internal !== 'false' ? 'private' : 'public';
}

/** The CCM sets the scheme only at creation. The host name of a Classic load balancer shows which it got. */
export function ccmExposure(lb: LoadBalancer): Exposure {
  const live = liveService(lb);
  if (live && publishedKind(live) === 'classic') return hostOf(live).startsWith('internal-') ? 'private' : 'public';
  return ccmRequest(live ?? lb.service);
}

const ofScheme = (scheme: string): Exposure =>
  scheme === 'internal' ? 'private' : scheme === 'internet-facing' ? 'public' : 'unknown';

/** aws-load-balancer-controller buildLoadBalancerSchemeViaAnnotation */
function lbcRequest(service: Service, lb: LoadBalancer): Exposure | undefined {
  const scheme = lb.atLeast('2.2.0') ? service.annotation(SCHEME_KEY) : undefined;
  if (scheme !== undefined) return ofScheme(scheme);
  const text = service.annotation(INTERNAL_KEY);
  if (text === undefined) return undefined;
  const internal = parseBool(text);
  return internal === undefined ? 'unknown' : internal ? 'private' : 'public';
}

/** buildLoadBalancerScheme: the annotations, then the scheme of the live load balancer, then the default. */
export function lbcExposure(lb: LoadBalancer<LbcSettings>): Exposure {
  const requested = lbcRequest(lb.service, lb);
  if (requested) return requested;
  const live = liveService(lb);
  return (live && lbcRequest(live, lb)) ?? (lb.atLeast('2.2.0') ? ofScheme(lb.settings.defaultScheme) : 'public');
}

export const autoExposure = ({ service }: LoadBalancer): Exposure =>
  ofScheme(service.annotation(SCHEME_KEY) ?? 'internal');

export const SET_SCHEME_INTERNAL = `Set ${SCHEME_KEY}: "internal".`;

export const ccmPrivateRemedy = (lb: LoadBalancer): string =>
  liveService(lb)
    ? `Create a new Service with ${INTERNAL_KEY}: "true"; the CCM never changes the scheme of a load balancer.`
    : `Set ${INTERNAL_KEY}: "true".`;
