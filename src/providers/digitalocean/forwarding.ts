import type { Listener } from '../../service/provider.js';
import type { Ocean } from './settings.js';

export const PORT_LISTS = ['http-ports', 'tls-ports', 'http2-ports'];

export interface ForwardingRule extends Listener {
  /** The key that gives the port its protocol. */
  readonly by: string;
}

/** findCertificateID: the key that gives the certificate. */
export const certificateKey = (lb: Ocean): string | undefined =>
  ['certificate-id', 'certificate-name'].find((name) => lb.has(name));

export const passesThrough = (lb: Ocean): boolean => lb.bool('tls-passthrough') === true;

export const portsIn = (lb: Ocean, name: string): readonly number[] => lb.list<number>(name) ?? [];

/** The controller fails before it builds a rule. */
export const hasInvalidPorts = (lb: Ocean): boolean =>
  ['protocol', 'http3-port', ...PORT_LISTS].some((name) => lb.isInvalid(name));

/** buildForwardingRules. On REGIONAL_NETWORK none of these keys is read, which leaves plain TCP and UDP rules. */
export function forwardingRules(lb: Ocean): ForwardingRule[] {
  const certificate = certificateKey(lb);
  const secure = certificate ?? (passesThrough(lb) ? 'tls-passthrough' : undefined);
  const choices = new Map<number, readonly [protocol: string, by: string]>();
  for (const port of portsIn(lb, 'http-ports')) choices.set(port, ['http', 'http-ports']);
  if (secure !== undefined && !lb.has('tls-ports')) choices.set(443, ['https', secure]);
  for (const port of portsIn(lb, 'tls-ports')) choices.set(port, ['https', 'tls-ports']);
  for (const port of portsIn(lb, 'http2-ports')) choices.set(port, ['http2', 'http2-ports']);

  const rules = lb.service.ports.map(({ port, protocol: transport }): ForwardingRule => {
    const chosen = choices.get(port) ?? [lb.string('protocol') ?? 'tcp', 'protocol'];
    const [protocol, by] = transport === 'TCP' ? chosen : [transport, 'protocol'];
    const tls = certificate !== undefined && (protocol === 'https' || protocol === 'http2');
    return { port, protocol: protocol.toUpperCase(), tls, by };
  });
  const port = lb.number('http3-port');
  return port !== undefined && rules.some((rule) => rule.port === port)
    ? [...rules, { port, protocol: 'HTTP3', tls: true, by: 'http3-port' }]
    : rules;
}
