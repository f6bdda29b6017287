import { Invalid } from '../../grammar/spec.js';
import type { Annotation } from '../../service/load-balancer.js';
import type { Ignored } from '../../service/provider.js';
import { isPortSwitchOn, usesHaPorts } from './frontend.js';
import {
  portsByNumber,
  PROBE_PREFIX,
  probesHealthCheckPort,
  probesOf,
  skipsFaultyProbes,
  usesSharedProbe,
  type Probe,
} from './probes.js';
import type { AzureLb } from './settings.js';

function keysInUse(lb: AzureLb): ReadonlySet<string | undefined> {
  const names = new Set<string | undefined>();
  for (const { keys } of lb.derive(probesOf)) for (const name of Object.values(keys)) names.add(name);
  return names;
}

const probesByPort = (lb: AzureLb): ReadonlyMap<number | undefined, Probe> =>
  new Map(lb.derive(probesOf).map((probe) => [probe.port?.port, probe]));

function notAServicePort({ name }: Annotation, port: number, lb: AzureLb): Ignored {
  const meant = lb.service.ports.find(({ targetPort, nodePort }) => targetPort === port || nodePort === port);
  return {
    because: `${port} is not a spec.ports[].port of this Service`,
    remedy: meant
      ? `Write ${lb.key(name.replace(String(port), String(meant.port)))}.`
      : 'Use the number of a Service port in the key, or remove it.',
  };
}

function withoutProbe(port: number | undefined, lb: AzureLb): Ignored {
  if (usesSharedProbe(lb)) {
    return { because: 'Cluster Services share one probe, as clusterServiceLoadBalancerHealthProbeMode is shared' };
  }
  if (port !== undefined && !usesHaPorts(lb)) {
    const off = (['no_lb_rule', 'no_probe_rule'] as const).find((suffix) => isPortSwitchOn(lb, port, suffix));
    if (off) return { because: `port_${port}_${off} leaves that port with no probe` };
  }
  if (probesHealthCheckPort(lb)) {
    return {
      because: 'with externalTrafficPolicy Local, the Azure CCM probes /healthz on the health check node port',
      remedy: `Remove it, or give a TCP port a probe of its own with ${lb.key(`port_${port ?? '<port>'}_health-probe_port`)}.`,
    };
  }
  if (usesHaPorts(lb)) return { because: 'with HA ports, only the first TCP port is probed' };
  return {
    because: `${port === undefined ? 'no port has a' : 'that port has no'} probe, and only a TCP port can have one`,
  };
}

/** The key is for these probes, and none of them reads it. */
function passedOver({ name, value }: Annotation, probes: readonly Probe[], lb: AzureLb): Ignored {
  if (name.endsWith('request-path') && probes.every(({ protocol }) => protocol === 'tcp')) {
    return {
      because: 'the probe is TCP, which has no path',
      remedy: `Set the port's appProtocol or ${lb.key(name.replace('request-path', 'protocol'))} to http, or remove the path.`,
    };
  }
  const overruled =
    name.endsWith('protocol') && probes.find(({ keys, protocol }) => keys.protocol === undefined && protocol !== value);
  if (overruled) {
    return {
      because: "a port's appProtocol beats it",
      remedy: `Write ${lb.key(`port_${overruled.port?.port ?? ''}_health-probe_protocol`)}, which beats appProtocol.`,
    };
  }
  return { because: 'each probed port has its own setting', severity: value instanceof Invalid ? 'warning' : 'silent' };
}

export const isProbeOrPortKey = ({ name }: Annotation): boolean =>
  name.startsWith(PROBE_PREFIX) || name.startsWith('port_');

/** buildHealthProbeRulesForPort, getExpectedLBRules: keys that no probe or rule looks up are never parsed. */
export function ignoredProbeKey(annotation: Annotation, lb: AzureLb): Ignored | undefined {
  const { name, match, value, reading } = annotation;
  if (lb.derive(keysInUse).has(name)) {
    if (!(value instanceof Invalid && reading?.onInvalid === 'rejected' && skipsFaultyProbes(lb))) return undefined;
    return {
      because: 'its value is invalid, and with HA ports the Azure CCM only logs that and leaves the probe out',
      remedy: `Write ${reading.parser.expected}.`,
    };
  }
  const port = match.params.port === undefined ? undefined : Number(match.params.port);
  if (port !== undefined && !lb.derive(portsByNumber).has(port)) return notAServicePort(annotation, port, lb);
  if (name.endsWith('_rule'))
    return usesHaPorts(lb) ? { because: 'with HA ports, one rule serves all ports' } : undefined;
  const probes = port === undefined ? lb.derive(probesOf) : [lb.derive(probesByPort).get(port)];
  const ofPorts = probes.filter((probe): probe is Probe => probe?.port !== undefined);
  return ofPorts.length === 0 ? withoutProbe(port, lb) : passedOver(annotation, ofPorts, lb);
}
