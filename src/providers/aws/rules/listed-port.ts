import type { Problem, Report, Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { inEffect } from '../ignores/common.js';
import { LBC_SOURCE, PREFIX } from '../keys.js';
import { carriesUdp, itemsBesides, lbcListenerSpecs, namesPort } from '../listeners.js';
import { refused } from '../outcomes.js';

const QUIC = 'quic-enabled-ports';
const PROXY = 'proxy-protocol-per-target-group';
const MOST_ITEMS = 100;

const unknownPort = (lb: LoadBalancer, name: string, item: string): Problem => ({
  severity: 'warning',
  effect: 'ignored',
  path: lb.path(name),
  cause: item,
  message: `${lb.label(name)}: ${quote(item)} is not a port of the Service, so ${lb.controller.name} silently skips it.`,
  remedy: 'List the port of the Service, not its targetPort.',
});

function quicSuspects(lb: LoadBalancer): string[] {
  const items = lb.list(QUIC);
  if (!items) return [];
  const specs = lb.derive(lbcListenerSpecs);
  const tcpPorts = new Set(specs.filter((spec) => !carriesUdp(spec)).map(({ port }) => port));
  const sound = specs.filter(({ port }) => !tcpPorts.has(port)).map(({ servicePort }) => servicePort);
  return itemsBesides(lb, items, sound);
}

function checkQuic(lb: LoadBalancer, item: string, report: Report): void {
  const listeners = lb.derive(lbcListenerSpecs).filter(({ servicePort }) => namesPort(lb, item, servicePort));
  if (listeners.length === 0) report(unknownPort(lb, QUIC, item));
  else if (!listeners.every(carriesUdp)) {
    const message = `${lb.label(QUIC)}: ${quote(item)} names a TCP port, and QUIC needs UDP.`;
    const remedy = `List only UDP ports. For TCP and UDP on one number, set ${PREFIX}enable-tcp-udp-listener: "true".`;
    report(refused(lb, { path: lb.path(QUIC), cause: item, message, remedy }));
  }
}

export const listedPort: Rule<LoadBalancer> = {
  id: 'aws/listed-port',
  summary: 'QUIC or the PROXY protocol is asked for on a port that does not exist, or QUIC on a TCP port.',
  source: `${LBC_SOURCE}/service/model_build_listener.go buildListenerSpec`,
  check(lb, report) {
    for (const item of quicSuspects(lb).slice(0, MOST_ITEMS)) checkQuic(lb, item, report);
    if (!inEffect(lb, PROXY)) return;
    const numbers = new Set(lb.service.ports.map(({ port }) => port));
    for (const item of lb.list<number>(PROXY) ?? []) {
      if (!numbers.has(item)) report(unknownPort(lb, PROXY, String(item)));
    }
  },
};
