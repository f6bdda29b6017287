import { parseBool } from '../../grammar/go.js';
import { Invalid } from '../../grammar/spec.js';
import { quote } from '../../model/text.js';
import type { Annotation } from '../../service/load-balancer.js';
import type { Ignored } from '../../service/provider.js';
import { ignoredRangesAnnotation } from '../../service/rules/dropped-source-ranges.js';
import { SOURCE_RANGES_KEY } from '../../service/source-ranges.js';
import { isLive } from '../../service/status.js';
import { isSurelyNetwork, readsRangeField } from './access.js';
import { overridesCheck } from './health-check.js';
import { FIREWALL_MANAGED, TYPE } from './keys.js';
import type { Ocean } from './settings.js';

const NOT_JUDGED: Ignored = { because: 'it does not apply here', severity: 'silent' };

/** buildRegionalNetworkForwardingRule reads none of the protocol, port and certificate keys. */
function regionalKey({ name, text }: Annotation, lb: Ocean): Ignored {
  if (lb.kind === 'unknown' || text === '' || (name === 'protocol' && text === 'tcp')) return NOT_JUDGED;
  if (name === 'tls-passthrough' && parseBool(text) === false) return NOT_JUDGED;
  const dropsTls = name.startsWith('certificate-') && !parseBool(lb.find('tls-passthrough')?.text ?? '');
  const fresh = !isLive(lb.service);
  const which = fresh && !lb.has('type') ? ', the default since v0.1.61,' : '';
  return {
    because: `the type is REGIONAL_NETWORK${which || ','} which only passes packets on${dropsTls ? ', so TLS is silently dropped' : ''}`,
    remedy: `Set ${TYPE} to "REGIONAL"${fresh ? '' : ' on a new Service, as a live load balancer keeps its type'}.`,
    severity: dropsTls && isSurelyNetwork(lb) ? 'error' : 'warning',
  };
}

function readKey({ name, text, value }: Annotation, lb: Ocean): Ignored | undefined {
  switch (name) {
    case SOURCE_RANGES_KEY:
      return ignoredRangesAnnotation(lb, 'the DigitalOcean CCM never reads it');
    case 'allow-rules':
      return readsRangeField(lb) && lb.service.loadBalancerSourceRanges.length > 0
        ? {
            because: 'spec.loadBalancerSourceRanges is set too, and replaces it',
            remedy: 'Move its entries to that field.',
          }
        : undefined;
    case 'certificate-name':
      return lb.has('certificate-id') ? { because: `${lb.label('certificate-id')} is set too` } : undefined;
    case 'tls-passthrough':
      return value instanceof Invalid
        ? {
            because: `${quote(text)} is not a boolean, so it silently counts as false`,
            remedy: 'Write "true" or "false".',
          }
        : undefined;
    case 'healthcheck-port':
    case 'healthcheck-path':
    case 'healthcheck-protocol':
      return overridesCheck(lb)
        ? undefined
        : {
            because: 'the DigitalOcean CCM sets up its own health check',
            remedy: `Add ${lb.key('override-health-check')}, or remove it.`,
          };
    case 'sticky-sessions-cookie-name':
    case 'sticky-sessions-cookie-ttl':
      return lb.string('sticky-sessions-type') === 'cookies'
        ? undefined
        : { because: `${lb.label('sticky-sessions-type')} is not "cookies"` };
    case 'ip':
      return isLive(lb.service) ? NOT_JUDGED : undefined;
    default:
      return undefined;
  }
}

export function ignores(annotation: Annotation, lb: Ocean): Ignored | undefined {
  const { name, status, value } = annotation;
  if (name === FIREWALL_MANAGED) return { because: 'it is read only on a NodePort Service' };
  if (status === 'other-kind') return regionalKey(annotation, lb);
  return value === undefined ? undefined : readKey(annotation, lb);
}
