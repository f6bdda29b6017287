import type { LoadBalancer } from '../../service/load-balancer.js';
import type { Port } from '../../service/service.js';

/** buildHealthCheck. Before v0.1.52 the health check keys needed no switch. */
export const overridesCheck = (lb: LoadBalancer): boolean => lb.has('override-health-check') || !lb.atLeast('0.1.52');

/** healthCheckPort: the first port with the stated number, or else the first TCP port. */
export function checkedPort(lb: LoadBalancer): Port | undefined {
  const stated = lb.number('healthcheck-port');
  return lb.service.ports.find(({ port, protocol }) => (stated === undefined ? protocol === 'TCP' : port === stated));
}
