import { parseBool } from '../../grammar/go.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import type { Listener } from '../../service/provider.js';
import { pairsOf } from './keys.js';
import { carriesUdp } from './listeners.js';
import { isCcm, isLbc } from './settings.js';

export const PRESERVE_CLIENT_IP = 'preserve_client_ip.enabled';

/** aws-load-balancer-controller buildTargetType. The CCM has only instance targets, and Auto Mode defaults to ip. */
export function targetTypeOf(lb: LoadBalancer): 'instance' | 'ip' {
  if (isCcm(lb)) return 'instance';
  const stated = lb.text('nlb-target-type');
  if (!isLbc(lb)) return stated === 'instance' ? 'instance' : 'ip';
  return lb.text('type') === 'nlb-ip' || (stated ?? lb.settings.defaultTargetType) === 'ip' ? 'ip' : 'instance';
}

/** buildPortSpecificTargetGroupAttributes: the port's own value wins unless it is empty. */
export function targetGroupAttribute(lb: LoadBalancer, port: number, key: string): string | undefined {
  const own = pairsOf(lb, `target-group-attributes.${port}`).get(key);
  return own === undefined || own === '' ? pairsOf(lb, 'target-group-attributes').get(key) : own;
}

/** Whether targets see the client's address: always for UDP, and by default for instance targets. */
export const preservesClientIP = (lb: LoadBalancer, listener: Listener): boolean =>
  carriesUdp(listener) ||
  (parseBool(targetGroupAttribute(lb, listener.port, PRESERVE_CLIENT_IP) ?? '') ?? targetTypeOf(lb) === 'instance');

/** Health checks go to kube-proxy's healthCheckNodePort, and have defaults of their own. */
export const checksLocalEndpoints = (lb: LoadBalancer): boolean =>
  lb.service.externalTrafficPolicy === 'Local' && lb.service.isLoadBalancer && targetTypeOf(lb) === 'instance';

/** In its Shared probe mode the CCM checks kube-proxy's own health port. */
export const checksKubeProxy = (lb: LoadBalancer): boolean =>
  isCcm(lb) && lb.settings.sharedHealthProbe && !checksLocalEndpoints(lb);

/** Undefined while the annotation is invalid. */
export function healthCheckProtocol(lb: LoadBalancer): string | undefined {
  if (lb.has('healthcheck-protocol')) return lb.string('healthcheck-protocol')?.toUpperCase();
  return checksLocalEndpoints(lb) || checksKubeProxy(lb) ? 'HTTP' : 'TCP';
}
