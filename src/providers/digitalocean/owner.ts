import { parseBool } from '../../grammar/go.js';
import { atLeast } from '../../model/version.js';
import { NO_OWNER, ownedIfClassless } from '../../service/ownership.js';
import type { Ownership, Setup } from '../../service/provider.js';
import type { Service } from '../../service/service.js';
import { doCcm } from './controller.js';
import { liveKind, requestedKind } from './identity.js';
import { DISOWN } from './keys.js';

/** EnsureLoadBalancer returns at once for a disowned Service. */
export function owner(service: Service, setup: Setup): Ownership {
  const version = setup.find(doCcm)?.version;
  if (parseBool(service.annotation(DISOWN) ?? '') && atLeast(version, '0.1.25')) return NO_OWNER;
  const live = atLeast(version, '0.1.51') ? liveKind(service, setup.previous) : undefined;
  return ownedIfClassless(service, setup, doCcm, (settings) => live ?? requestedKind(service, version, settings));
}
