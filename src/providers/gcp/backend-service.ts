import type { Service } from '../../service/service.js';
import { OLD_SHARE, SHARE } from './names.js';

/** What makeBackendServiceName goes by: a shared one is named for its protocol and affinity. */
export function backendServiceOf(service: Service): string {
  const asked = service.annotation(SHARE) === 'true' || service.annotation(OLD_SHARE) === 'true';
  const shared = asked && !(service.externalTrafficPolicy === 'Local' && service.type !== 'ClusterIP');
  return shared ? `${service.ports[0]?.protocol ?? ''} ${service.sessionAffinity}` : 'own';
}
