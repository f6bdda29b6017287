import { meantExposure } from '../../grammar/intent.js';
import { listed } from '../../model/config.js';
import type { LoadBalancer } from '../load-balancer.js';
import { privateOnly } from '../rules/private-only.js';

/** Whether a public load balancer is public by mistake, so that an update which makes it private is a repair. */
export function wasMeantPrivate({ keys, service, context: { config } }: LoadBalancer): boolean {
  if (config.rules?.[privateOnly.id] && !listed(config.publicNamespaces, service.namespace)) return true;
  return keys.some(({ key, info }) => {
    const entries = [...info.readers.values(), info.nearMiss].map((match) => match?.entry);
    return (
      entries.some((entry) => entry?.security === 'exposure') &&
      meantExposure(service.annotation(key) ?? '') === 'private'
    );
  });
}
