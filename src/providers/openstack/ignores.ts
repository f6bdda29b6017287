import { Invalid } from '../../grammar/spec.js';
import type { Annotation } from '../../service/load-balancer.js';
import type { Ignored } from '../../service/provider.js';
import { ignoredRangesAnnotation } from '../../service/rules/dropped-source-ranges.js';
import { SOURCE_RANGES_KEY } from '../../service/source-ranges.js';
import { isLive } from '../../service/status.js';
import { INTERNAL, isInternal, isIPv6, isMonitored, TLS_REF } from './build.js';
import { hasLoadBalancer } from './claims.js';
import type { Octavia } from './settings.js';

export const CREATION_KEYS = ['subnet-id', 'network-id', 'port-id', 'flavor-id', 'availability-zone'];

/** Read only while no floating IP is attached. */
export const FLOATING_KEYS = ['floating-network-id', 'floating-subnet-id', 'floating-subnet', 'floating-subnet-tags'];

/** A valid value did its work at creation, and a change of it has a rule of its own. */
function settled({ value }: Annotation, lb: Octavia): Ignored | undefined {
  if (!hasLoadBalancer(lb)) return undefined;
  return {
    because: 'it is not valid, and the load balancer exists',
    severity: value instanceof Invalid ? 'warning' : 'silent',
  };
}

/** checkService and ensureFloatingIP */
function floatingKey(annotation: Annotation, lb: Octavia): Ignored | undefined {
  const { name, text } = annotation;
  if (isInternal(lb)) return text === '' ? undefined : { because: 'an internal load balancer gets no floating IP' };
  if (name === 'floating-network-id' && text === '') {
    return {
      because: 'when it is empty the OpenStack CCM picks an external network itself, and still attaches a floating IP',
      remedy: `For a private load balancer, set ${INTERNAL} to "true". Otherwise remove it.`,
    };
  }
  // The subnet is looked up at every sync, even when no floating IP is made.
  if (text === '' || (name === 'floating-subnet-id' && annotation.value instanceof Invalid)) return undefined;
  if (isIPv6(lb)) return { because: 'an IPv6 load balancer gets no floating IP' };
  if (name === 'floating-subnet' || name === 'floating-subnet-tags') {
    if (lb.has('floating-subnet-id')) return { because: `${lb.label('floating-subnet-id')} is set too` };
    if (lb.service.loadBalancerIP !== undefined) return { because: 'spec.loadBalancerIP names the floating IP' };
  }
  return settled(annotation, lb);
}

function monitorKey(lb: Octavia): Ignored | undefined {
  const monitored = isMonitored(lb);
  if (monitored) return undefined;
  return {
    because: `the load balancer has no health monitor${monitored === undefined ? ', unless cloud.conf sets create-monitor' : ''}`,
    remedy: `Set ${lb.key('enable-health-monitor')} to "true", or remove it.`,
  };
}

/** ensureOctaviaPool goes on when Octavia refuses a new method for a pool that exists. */
function method({ reading, text }: Annotation, lb: Octavia): Ignored | undefined {
  const parser = reading?.cloudParser;
  if (text === '' || !isLive(lb.service) || !parser || !(parser.parse(text) instanceof Invalid)) return undefined;
  return { because: 'Octavia refuses the value, so the pools keep their method', remedy: `Write ${parser.expected}.` };
}

export function ignores(annotation: Annotation, lb: Octavia): Ignored | undefined {
  const { name, status, text } = annotation;
  if (status !== 'read') return undefined;
  if (name === SOURCE_RANGES_KEY) return ignoredRangesAnnotation(lb);
  if (name === 'lb-method') return method(annotation, lb);
  if (name.startsWith('health-monitor-')) return monitorKey(lb);
  if (FLOATING_KEYS.includes(name)) return floatingKey(annotation, lb);
  if (name === INTERNAL && lb.settings.internalLb && text !== 'true') {
    return { because: 'internal-lb of cloud.conf makes every load balancer internal' };
  }
  if (name === TLS_REF && lb.settings.containerStore === 'external') {
    return { because: 'only the external store can judge it', severity: 'silent' };
  }
  if (name === 'network-id' && text !== '' && lb.has('port-id')) {
    return { because: `${lb.label('port-id')} is set too, and that port decides the network` };
  }
  return CREATION_KEYS.includes(name) ? settled(annotation, lb) : undefined;
}
