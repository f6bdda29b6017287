import { parseBool } from '../../grammar/go.js';
import { atLeast } from '../../model/version.js';
import { NO_OWNER, ownedIfClassless } from '../../service/ownership.js';
import type { Ownership, Setup } from '../../service/provider.js';
import type { Service } from '../../service/service.js';
import { isLive } from '../../service/status.js';
import { doCcm } from './controller.js';
import { DISOWN, LOAD_BALANCER_ID, TYPE } from './keys.js';
import type { Settings } from './settings.js';

const KINDS = new Map([
  ['REGIONAL', 'regional'],
  ['REGIONAL_NETWORK', 'network'],
]);

const statedKind = (service: Service): string | undefined => KINDS.get(service.annotation(TYPE) ?? '');

/** retrieveAndAnnotateLoadBalancer overwrites the annotation with the type of the live load balancer. */
function liveKind(service: Service, previous: Service | undefined): string | undefined {
  const id = previous?.annotation(LOAD_BALANCER_ID);
  return previous && id && (service.annotation(LOAD_BALANCER_ID) ?? id) === id ? statedKind(previous) : undefined;
}

/** getType */
function kindOf(service: Service, setup: Setup, { defaultType }: Settings): string {
  const version = setup.find(doCcm)?.version;
  if (!atLeast(version, '0.1.51')) return 'regional';
  const known = liveKind(service, setup.previous) ?? statedKind(service);
  if (known !== undefined) return known;
  if (service.annotation(TYPE) || service.annotation(LOAD_BALANCER_ID) || isLive(service)) return 'unknown';
  return KINDS.get(defaultType ?? '') ?? (atLeast(version, '0.1.61') ? 'network' : 'regional');
}

/** EnsureLoadBalancer returns at once for a disowned Service. */
export function owner(service: Service, setup: Setup): Ownership {
  if (parseBool(service.annotation(DISOWN) ?? '') && atLeast(setup.find(doCcm)?.version, '0.1.25')) return NO_OWNER;
  return ownedIfClassless(service, setup, doCcm, (settings) => kindOf(service, setup, settings));
}
