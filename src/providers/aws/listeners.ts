import { parseInteger } from '../../grammar/go.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import type { Listener } from '../../service/provider.js';
import type { Port } from '../../service/service.js';
import { isCcm, isLbc } from './settings.js';

export interface AwsListener extends Listener {
  /** The Service port that gets its traffic. */
  readonly servicePort: Port;
}

/** How the owner matches an item of `ssl-ports`. The CCM parses numbers (getPortSets); the others compare text. */
export function namesPort(lb: LoadBalancer, item: string, { name, port }: Port): boolean {
  const number = isCcm(lb) ? parseInteger(item) : undefined;
  return number === undefined ? item === name || item === String(port) : number === port;
}

/** The distinct items that name none of `ports`, as `namesPort` matches them, in linear time. */
export function itemsBesides(lb: LoadBalancer, items: readonly string[], ports: readonly Port[]): string[] {
  const numbers = new Set(ports.map(({ port }) => port));
  const texts = new Set<string>();
  for (const { name, port } of ports) texts.add(name).add(String(port));
  return [...new Set(items)].filter((item) => {
    const number = isCcm(lb) ? parseInteger(item) : undefined;
    return number === undefined ? !texts.has(item) : !numbers.has(number);
  });
}

export const hasCertificate = (lb: LoadBalancer): boolean =>
  isCcm(lb) ? lb.text('ssl-cert') !== undefined : Boolean(lb.list('ssl-cert')?.length);

/** The items of `ssl-ports`. None means every port. */
export const tlsItems = (lb: LoadBalancer): readonly string[] =>
  isCcm(lb) && lb.text('ssl-ports') === '*' ? [] : (lb.list('ssl-ports') ?? []);

function portsNamed(lb: LoadBalancer, items: readonly string[]): (port: Port) => boolean {
  const texts = new Set(isCcm(lb) ? items.map((item) => String(parseInteger(item) ?? item)) : items);
  return ({ name, port }) => texts.has(name) || texts.has(String(port));
}

function wantsTls(lb: LoadBalancer): (port: Port) => boolean {
  if (!hasCertificate(lb)) return () => false;
  const items = tlsItems(lb);
  return items.length === 0 ? () => true : portsNamed(lb, items);
}

/** cloud-provider-aws buildListener */
function classicProtocol(backend: string | undefined, tls: boolean): string {
  if (tls) return backend === 'http' || backend === 'https' ? 'HTTPS' : 'SSL';
  return backend === 'http' ? 'HTTP' : 'TCP';
}

/** cloud-provider-aws EnsureLoadBalancer skips a port that has no node port. */
function ccmListeners(lb: LoadBalancer): AwsListener[] {
  const wanted = wantsTls(lb);
  return lb.service.ports
    .filter((port) => port.hasNodePort)
    .map((servicePort) => {
      const tls = servicePort.protocol !== 'UDP' && wanted(servicePort);
      const onNlb = tls ? 'TLS' : servicePort.protocol;
      const protocol = lb.kind === 'classic' ? classicProtocol(lb.string('backend-protocol'), tls) : onNlb;
      return { port: servicePort.port, protocol, tls, servicePort };
    });
}

/** aws-load-balancer-controller shouldUseTCPUDP */
export const mergesTcpAndUdp = (lb: LoadBalancer): boolean =>
  lb.bool('enable-tcp-udp-listener') ?? (isLbc(lb) && lb.settings.tcpUdpListener);

const QUIC: Readonly<Record<string, string>> = { UDP: 'QUIC', TCP_UDP: 'TCP_QUIC' };

/** buildListenerSpec. Unless ports are merged, it builds and checks one for each, even for a port that it then drops. */
export function lbcListenerSpecs(lb: LoadBalancer): AwsListener[] {
  const wanted = wantsTls(lb);
  const quicItems = lb.list('quic-enabled-ports');
  const quic = quicItems && portsNamed(lb, quicItems);
  const specs = new Map<number, { servicePort: Port; base: string }>();
  const merges = mergesTcpAndUdp(lb);
  for (const servicePort of lb.service.ports) {
    const key = merges ? servicePort.port : servicePort.index;
    const first = specs.get(key);
    if (first) first.base = 'TCP_UDP';
    else specs.set(key, { servicePort, base: servicePort.protocol });
  }
  return [...specs.values()].map(({ servicePort, base }) => {
    const tls = !base.endsWith('UDP') && wanted(servicePort);
    const protocol = tls ? 'TLS' : ((quic?.(servicePort) ? QUIC[base] : undefined) ?? base);
    return { port: servicePort.port, protocol, tls, servicePort };
  });
}

/** Listeners are keyed by port number, so the first Service port of a number decides. */
function lbcListeners(lb: LoadBalancer): AwsListener[] {
  const seen = new Set<number>();
  return lb.derive(lbcListenerSpecs).filter(({ port }) => seen.size < seen.add(port).size);
}

export const listenersOf = (lb: LoadBalancer): readonly AwsListener[] =>
  lb.derive(isCcm(lb) ? ccmListeners : lbcListeners);

export const terminatesTls = (lb: LoadBalancer): boolean => listenersOf(lb).some(({ tls }) => tls);

export const carriesUdp = ({ protocol }: Listener): boolean => protocol.endsWith('UDP') || protocol.endsWith('QUIC');
