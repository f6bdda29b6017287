/** Which load balancer a Service leads to, and of which type. */
import { atLeast } from '../../model/version.js';
import type { Service } from '../../service/service.js';
import { isLive } from '../../service/status.js';
import { LOAD_BALANCER_ID, NAME, TYPE } from './keys.js';
import type { Settings } from './settings.js';

const KINDS = new Map([
  ['REGIONAL', 'regional'],
  ['REGIONAL_NETWORK', 'network'],
]);

const statedKind = (service: Service): string | undefined => KINDS.get(service.annotation(TYPE) ?? '');

/**
 * retrieveLoadBalancer: whether an update leads away from the stored Service's load balancer.
 * With no id, the controller looks for the custom name and for the name made from the Service's UID.
 */
export function leavesLoadBalancer(service: Service, previous: Service): boolean {
  const [id, was] = [service.annotation(LOAD_BALANCER_ID), previous.annotation(LOAD_BALANCER_ID)];
  if (!was) return false;
  const name = previous.annotation(NAME);
  return id ? id !== was : Boolean(name) && name !== service.annotation(NAME);
}

/** getType. EnsureLoadBalancer builds a request of this type, and may fail on it, before it looks for a live one. */
export function requestedKind(service: Service, version: string | undefined, { defaultType }: Settings): string {
  if (!atLeast(version, '0.1.51')) return 'regional';
  if (service.annotation(TYPE)) return statedKind(service) ?? 'unknown';
  return KINDS.get(defaultType ?? '') ?? (atLeast(version, '0.1.61') ? 'network' : 'regional');
}

/** retrieveAndAnnotateLoadBalancer overwrites the annotation with the type of the load balancer that it finds. */
export function liveKind(service: Service, previous: Service | undefined): string | undefined {
  const kept = previous && !leavesLoadBalancer(service, previous) && previous.annotation(LOAD_BALANCER_ID);
  const exists = Boolean(service.annotation(LOAD_BALANCER_ID)) || isLive(service);
  return (kept ? statedKind(previous) : undefined) ?? (exists && !statedKind(service) ? 'unknown' : undefined);
}
