/** EnsureLoadBalancer builds a request of the stated or default type before it looks for a live load balancer. */
import { LoadBalancer } from '../../service/load-balancer.js';
import { hasInvalidPorts } from './forwarding.js';
import { requestedKind } from './identity.js';
import { portLists } from './rules/port-lists.js';
import { tls } from './rules/tls.js';
import type { Ocean, Settings } from './settings.js';

export const requestsRegional = ({ service, installed, settings }: Ocean): boolean =>
  requestedKind(service, installed.version, settings) === 'regional';

export const asRegional = ({ service, keys, ownership, context, registry }: Ocean): Ocean =>
  new LoadBalancer<Settings>(service, keys, { ...ownership, lbKind: 'regional' }, context, registry);

export function failsAsRegional(given: Ocean): boolean {
  const lb = given.derive(asRegional);
  return (
    hasInvalidPorts(lb) ||
    (lb.isInvalid('certificate-name') && !lb.has('certificate-id')) ||
    lb.context.run([tls, portLists], lb).some(({ effect }) => effect === 'refused')
  );
}
