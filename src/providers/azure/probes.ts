import { parseInteger } from '../../grammar/go.js';
import { toNumber } from '../../model/object.js';
import type { Port } from '../../service/service.js';
import { isGateway, isPortSwitchOn, PLS_CREATE, portKey, rulePorts, usesHaPorts } from './frontend.js';
import { isStandard, type AzureLb } from './settings.js';

export const PROBE_PREFIX = 'azure-load-balancer-health-probe-';
export const DEFAULT_INTERVAL = 5;
export const DEFAULT_COUNT = 2;
export const LONGEST_DETECTION = 120;

type Setting = 'port' | 'protocol' | 'request-path' | 'interval' | 'num-of-probe';

export interface Probe {
  /** Undefined for the probe of the health check node port. */
  readonly port: Port | undefined;
  readonly protocol: string;
  /** The annotation that each setting is read from. */
  readonly keys: Readonly<Partial<Record<Setting, string | undefined>>>;
}

const KEYS = {
  protocol: ['health-probe_protocol', 'azure-load-balancer-health-probe-protocol'],
  'request-path': ['health-probe_request-path', 'azure-load-balancer-health-probe-request-path'],
  interval: ['health-probe_interval', 'azure-load-balancer-health-probe-interval'],
  'num-of-probe': ['health-probe_num-of-probe', 'azure-load-balancer-health-probe-num-of-probe'],
} as const;

/** A per-port key hides the Service-wide one. */
function keyFor(lb: AzureLb, port: number, setting: keyof typeof KEYS): string | undefined {
  const [suffix, wide] = KEYS[setting];
  return portKey(lb, port, suffix) ?? (lb.has(wide) ? wide : undefined);
}

const folded = (text: string | undefined): string | undefined => text?.trim().toLowerCase();
const wideProtocol = (lb: AzureLb): string | undefined => folded(lb.text(KEYS.protocol[1]));

/** buildHealthProbeRulesForPort */
function portProbe(lb: AzureLb, port: Port): Probe {
  const protocolKey =
    port.appProtocol === undefined
      ? keyFor(lb, port.port, 'protocol')
      : portKey(lb, port.port, 'health-probe_protocol');
  const stated = protocolKey === undefined ? port.appProtocol : lb.text(protocolKey);
  const wanted = protocolKey === KEYS.protocol[1] ? lb.derive(wideProtocol) : folded(stated);
  const protocol = wanted === 'http' || (wanted === 'https' && isStandard(lb)) ? wanted : 'tcp';
  const keys = {
    port: portKey(lb, port.port, 'health-probe_port'),
    protocol: protocolKey,
    'request-path': protocol === 'tcp' ? undefined : keyFor(lb, port.port, 'request-path'),
    interval: keyFor(lb, port.port, 'interval'),
    'num-of-probe': keyFor(lb, port.port, 'num-of-probe'),
  };
  return { port, protocol, keys };
}

const isLocal = (lb: AzureLb): boolean => lb.service.externalTrafficPolicy === 'Local';

export const usesSharedProbe = (lb: AzureLb): boolean =>
  lb.settings.clusterServiceLoadBalancerHealthProbeMode === 'shared' && !isLocal(lb);

/** getExpectedLBRules: kube-proxy cannot answer a probe that starts with a PROXY header. Here nothing is trimmed. */
export const probesHealthCheckPort = (lb: AzureLb): boolean =>
  isLocal(lb) && ![PLS_CREATE, 'azure-pls-proxy-protocol'].every((name) => lb.text(name)?.toLowerCase() === 'true');

/** A Service port, which stands for its node port; another port of the node; or undefined if the key names none. */
export function targetOf(lb: AzureLb, { port, keys }: Probe): Port | number | undefined {
  if (keys.port === undefined) return port;
  const text = (lb.text(keys.port) ?? '').toLowerCase();
  const number = parseInteger(text);
  if (number === undefined) return lb.derive(portsByName).get(text);
  return number < 0 || number > 65535 ? undefined : (lb.derive(portsByNumber).get(number) ?? number);
}

const portsByName = (lb: AzureLb): Map<string, Port> =>
  new Map(lb.service.ports.map((port) => [port.name.toLowerCase(), port]));

export const portsByNumber = (lb: AzureLb): Map<number, Port> =>
  new Map(lb.service.ports.toReversed().map((port) => [port.port, port]));

/** Undefined if either value is invalid. */
export function timingOf(lb: AzureLb, { keys }: Probe): { interval: number; count: number } | undefined {
  const interval = keys.interval === undefined ? DEFAULT_INTERVAL : lb.number(keys.interval);
  const count = keys['num-of-probe'] === undefined ? DEFAULT_COUNT : lb.number(keys['num-of-probe']);
  return interval === undefined || count === undefined ? undefined : { interval, count };
}

export function isSound(lb: AzureLb, probe: Probe): boolean {
  const timing = timingOf(lb, probe);
  return (
    timing !== undefined && timing.interval * timing.count < LONGEST_DETECTION && targetOf(lb, probe) !== undefined
  );
}

/** With HA ports, a faulty probe is logged and the next port is tried. */
export const skipsFaultyProbes = (lb: AzureLb): boolean => usesHaPorts(lb) && !probesHealthCheckPort(lb);

const isTcp = ({ protocol }: Port): boolean => protocol === 'TCP';

/** getExpectedLBRules: the probes that the controller tries to build from the Service. */
export function probesOf(lb: AzureLb): readonly Probe[] {
  if (isGateway(lb) || usesSharedProbe(lb)) return [];
  if (skipsFaultyProbes(lb)) {
    const probes = lb.service.ports.filter(isTcp).map((port) => portProbe(lb, port));
    return probes.slice(0, probes.findIndex((probe) => isSound(lb, probe)) + 1 || probes.length);
  }
  const ports = lb.derive(rulePorts).filter((port) => isTcp(port) && !isPortSwitchOn(lb, port.port, 'no_probe_rule'));
  if (!probesHealthCheckPort(lb)) return ports.map((port) => portProbe(lb, port));
  const number = toNumber(lb.service.spec.healthCheckNodePort);
  const keys = { interval: keyFor(lb, number, 'interval'), 'num-of-probe': keyFor(lb, number, 'num-of-probe') };
  return [
    { port: undefined, protocol: 'http', keys },
    ...ports.filter(({ port }) => portKey(lb, port, 'health-probe_port')).map((port) => portProbe(lb, port)),
  ];
}
