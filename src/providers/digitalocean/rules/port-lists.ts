import type { Rule } from '../../../model/finding.js';
import { series } from '../../../model/text.js';
import { PORT_LISTS, portsIn } from '../forwarding.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

const MOST_NAMED = 10;

export const portLists: Rule<Ocean> = {
  id: 'digitalocean/port-lists',
  summary: 'A port stands twice in the HTTP, TLS and HTTP/2 lists, or is no port of the Service.',
  source: ccmSource('buildForwardingRules, findDups'),
  check(lb, report) {
    if (lb.kind !== 'regional') return;
    const listed = new Map<number, string>();
    const repeated = new Set<number>();
    for (const name of PORT_LISTS) {
      for (const port of portsIn(lb, name)) {
        const first = listed.get(port);
        listed.set(port, name);
        if (first === undefined || repeated.has(port) || repeated.add(port).size > MOST_NAMED) continue;
        report({
          severity: 'error',
          path: lb.path(name),
          cause: String(port),
          message: `${lb.label(name)}: port ${port} is ${first === name ? 'listed twice' : `in ${lb.label(first)} too`}, so the DigitalOcean CCM fails at every sync.`,
          remedy: 'List each port once.',
          effect: 'refused',
        });
      }
    }
    const served = new Set(lb.service.ports.map(({ port }) => port));
    for (const name of [...PORT_LISTS, 'http3-port']) {
      const strays = [lb.value(name) ?? []].flat().filter((port) => !served.has(port as number)) as number[];
      if (strays.length === 0) continue;
      report({
        severity: 'warning',
        path: lb.path(name),
        cause: 'stray',
        message: `${lb.label(name)}: the Service has no port ${series(strays.slice(0, MOST_NAMED), 'or')}, so that entry is ignored.`,
        remedy: 'List values of spec.ports[].port, and not target or node ports.',
        effect: 'ignored',
      });
    }
  },
};
