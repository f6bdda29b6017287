import type { Problem, Rule } from '../../../model/finding.js';
import { capitalise, quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CCM_SOURCE, LBC_SOURCE } from '../keys.js';
import {
  carriesUdp,
  hasCertificate,
  itemsBesides,
  listenersOf,
  namesPort,
  terminatesTls,
  tlsItems,
} from '../listeners.js';
import { refused } from '../outcomes.js';
import { isCcm } from '../settings.js';

const ALL_PORTS = 'every port';

function overUdp(lb: LoadBalancer, item: string): Problem {
  const named = item !== ALL_PORTS;
  const dropsTcp = listenersOf(lb).some(({ protocol }) => protocol.startsWith('TCP_'));
  return {
    severity: named || dropsTcp ? 'error' : 'warning',
    effect: 'ignored',
    path: lb.path(named ? 'ssl-ports' : 'ssl-cert'),
    cause: item,
    message: `${lb.label('ssl-cert')} does not apply to ${named ? `${quote(item)} of ${lb.label('ssl-ports')}` : 'any port'}: a listener that carries UDP never terminates TLS.`,
    remedy: 'Terminate TLS in the pods, or give TCP a port number of its own.',
  };
}

function unmatched(lb: LoadBalancer, item: string): Problem {
  const path = lb.path('ssl-ports');
  const message = `${lb.label('ssl-ports')}: ${quote(item)} is not the number or name of a Service port.`;
  const tidy = item.trim().toLowerCase();
  const meant = lb.service.ports.find((port) => namesPort(lb, tidy, port) || String(port.targetPort) === tidy);
  const listed = meant ? `Write ${meant.port}, with no spaces.` : 'List only ports of this Service.';
  const remedy = tidy === '*' ? `Remove ${lb.key('ssl-ports')} to get TLS on every port.` : listed;
  if (!isCcm(lb) && lb.atLeast('2.5.0')) return refused(lb, { path, cause: item, message, remedy });
  const plain = listenersOf(lb).find(({ servicePort, tls }) => servicePort === meant && !tls);
  const harm = plain ? `port ${plain.port}` : terminatesTls(lb) ? undefined : ALL_PORTS;
  return {
    severity: harm ? 'error' : 'warning',
    effect: 'ignored',
    path,
    cause: item,
    message: `${message} ${capitalise(lb.controller.name)} silently skips it${harm ? `, which leaves ${harm} in plain text` : ''}.`,
    remedy,
  };
}

/** Of the items that may be at fault, since each costs a search of the ports. */
const MOST_ITEMS = 100;

export const tlsPort: Rule<LoadBalancer> = {
  id: 'aws/tls-port',
  summary: 'TLS is asked for on a port that does not exist, or that carries UDP.',
  source: `${CCM_SOURCE}/aws.go getPortSets; ${LBC_SOURCE}/service/model_build_listener.go validateTLSPortsSet`,
  check(lb, report) {
    if (!hasCertificate(lb)) return;
    const items = tlsItems(lb);
    const listeners = listenersOf(lb);
    if (items.length === 0 && listeners.length > 0 && listeners.every(carriesUdp)) report(overUdp(lb, ALL_PORTS));
    const sound = listeners.filter(({ tls }) => tls).map(({ servicePort }) => servicePort);
    for (const item of itemsBesides(lb, items, sound).slice(0, MOST_ITEMS)) {
      const port = lb.service.ports.find((each) => namesPort(lb, item, each));
      const listener = port && listeners.find((each) => each.port === port.port);
      if (listener && carriesUdp(listener)) report(overUdp(lb, item));
      else if (!port && (item !== '' || !terminatesTls(lb))) report(unmatched(lb, item));
    }
  },
};
