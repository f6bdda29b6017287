import { quote } from '../../model/text.js';
import type { Annotation, LoadBalancer } from '../../service/load-balancer.js';
import type { Exposure, Ignored } from '../../service/provider.js';
import type { Service } from '../../service/service.js';
import { asksFor } from '../../service/unread.js';
import { INTERNAL_CLASS, OLD_TYPE, TYPE, TYPE_KEY } from './names.js';

/** GetLoadBalancerAnnotationType, in both controllers: the newer key wins by being present, even when empty. */
export function annotatedInternal(service: Service): boolean {
  const type = service.annotation(TYPE_KEY) ?? service.annotation(OLD_TYPE);
  return type === 'Internal' || type === 'internal';
}

/** The standalone controller accepts only external forwarding rules (validateForwardingRule). */
export const exposure = (lb: LoadBalancer): Exposure => (lb.kind === 'internal' ? 'private' : 'public');

export const privateRemedy = ({ service }: LoadBalancer): string =>
  service.loadBalancerClass === undefined
    ? `Set ${TYPE_KEY}: Internal.`
    : `Use spec.loadBalancerClass: ${INTERNAL_CLASS}. A stored Service cannot change its class, so create a new one.`;

/** A type key that a class or the newer key overrides. */
export function overriddenType(annotation: Annotation, lb: LoadBalancer): Ignored | undefined {
  const { loadBalancerClass } = lb.service;
  const newer = annotation.name === OLD_TYPE ? lb.find(TYPE) : undefined;
  if (loadBalancerClass === undefined && !newer) return undefined;
  const because =
    loadBalancerClass === undefined
      ? `${TYPE_KEY} is present (${quote(newer?.text ?? '')}), and the older key is read only in its absence`
      : `spec.loadBalancerClass ${loadBalancerClass} alone decides whether the load balancer is internal`;
  const asked = asksFor(annotation);
  if (asked === lb.exposure) return { because, severity: 'silent' };
  return asked === 'private'
    ? { because: `${because}, so it is external`, severity: 'error', remedy: privateRemedy(lb) }
    : { because };
}
