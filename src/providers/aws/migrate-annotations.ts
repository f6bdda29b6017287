/** Says in the Load Balancer Controller's annotations what the CCM really does with its own. */
import { quote } from '../../model/text.js';
import { shortKey, type LoadBalancer } from '../../service/load-balancer.js';
import { unreadAnnotations } from '../../service/unread.js';
import { inEffect } from './ignores/common.js';
import { pairsOf, PREFIX, type Pairs } from './keys.js';
import { listenersOf, terminatesTls } from './listeners.js';
import { groupsOf } from './security-groups.js';
import { isCcm } from './settings.js';
import { checksLocalEndpoints, PRESERVE_CLIENT_IP } from './target-groups.js';
import { isDerivedSelector } from './targets/derived-label.js';

export interface Translation {
  /** By name, less the prefix. */
  readonly annotations: Map<string, string>;
  readonly lost: string[];
}

interface Draft {
  readonly lb: LoadBalancer;
  readonly classic: boolean;
  /** The text of an annotation that the CCM acts on. */
  readonly text: (name: string) => string | undefined;
  /** Sets nothing for an undefined or empty value. */
  readonly set: (name: string, value: string | number | undefined) => void;
  readonly lose: (name: string, why: string) => void;
}

const escaped = (text: string): string => text.replace(/[\\,]/g, '\\$&');

const joinPairs = (pairs: Iterable<readonly [string, string | number | undefined]>): string =>
  [...pairs].flatMap(([key, value]) => (value === undefined ? [] : `${escaped(key)}=${escaped(String(value))}`)).join();

/** The policies that both Classic and Network Load Balancers have. */
const COMMON_POLICY = /^ELBSecurityPolicy-(?:2016-08|2015-05|TLS-1-[12]-2017-01)$/;

function tls({ lb, classic, text, set, lose }: Draft): void {
  const backend = lb.string('backend-protocol');
  if (classic && listenersOf(lb).some(({ protocol }) => protocol.startsWith('HTTP'))) {
    lose(
      'backend-protocol',
      'an NLB does not speak HTTP, so the pods no longer get X-Forwarded-For and X-Forwarded-Proto',
    );
  }
  if (!terminatesTls(lb)) return;
  set('ssl-cert', text('ssl-cert'));
  set(
    'ssl-ports',
    listenersOf(lb)
      .flatMap((listener) => (listener.tls ? listener.port : []))
      .join(),
  );
  if (backend === 'ssl' || backend === 'https') set('backend-protocol', 'ssl');
  const policy = text('ssl-negotiation-policy');
  if (!classic || !policy || COMMON_POLICY.test(policy)) set('ssl-negotiation-policy', policy);
  else lose('ssl-negotiation-policy', `an NLB has no policy ${quote(policy)}, so it gets the default one`);
}

function network({ lb, text, set, lose }: Draft): void {
  set('subnets', lb.list('subnets')?.join());
  for (const name of ['eip-allocations', 'private-ipv4-addresses']) {
    if (text(name)) lose(name, 'an address serves one load balancer at a time, so the new one gets others');
  }
  const extra = lb.list('extra-security-groups') ?? [];
  if (groupsOf(lb) === 'own') {
    const named = lb.list('security-groups') ?? [];
    const groups = named.length === 0 && isCcm(lb) ? [lb.settings.elbSecurityGroup] : named;
    set('security-groups', [...groups, ...extra].join());
    set('manage-backend-security-group-rules', 'true');
  } else if (extra.length > 0) {
    lose(
      'extra-security-groups',
      "an NLB has either the controller's security group or yours, and keeps the controller's",
    );
  }
}

function attributes({ lb, text, set, lose }: Draft): void {
  const logs = lb.bool('access-log-enabled') === true;
  set(
    'attributes',
    joinPairs([
      ['load_balancing.cross_zone.enabled', lb.bool('cross-zone-load-balancing-enabled') ? 'true' : undefined],
      ['access_logs.s3.enabled', logs ? 'true' : undefined],
      ['access_logs.s3.bucket', logs ? text('access-log-s3-bucket-name') : undefined],
      ['access_logs.s3.prefix', logs ? text('access-log-s3-bucket-prefix') : undefined],
    ]),
  );
  if (logs && lb.kind === 'classic') {
    lose('access-log-enabled', 'an NLB logs only TLS listeners, in another format, and needs another bucket policy');
  }
  if (text('access-log-emit-interval')) lose('access-log-emit-interval', 'an NLB writes its logs every 5 minutes');
  set('additional-resource-tags', joinPairs(pairsOf(lb, 'additional-resource-tags')));
}

function idleTimeout({ lb, set, lose }: Draft): void {
  const seconds = lb.number('connection-idle-timeout');
  if (seconds === undefined) return;
  if (seconds < 60) {
    lose('connection-idle-timeout', 'an NLB takes no less than 60 seconds, and defaults to 350');
    return;
  }
  for (const { port } of listenersOf(lb).filter((listener) => !listener.tls)) {
    set(`listener-attributes.TCP-${port}`, `tcp.idle_timeout.seconds=${seconds}`);
  }
  if (terminatesTls(lb)) lose('connection-idle-timeout', "a TLS listener's is fixed at 350 seconds");
}

function targetGroups({ lb, classic, text, set, lose }: Draft): void {
  const drains = lb.bool('connection-draining-enabled');
  // A Classic load balancer is a proxy, so its targets never saw the clients' addresses.
  const ofClassic = [
    [PRESERVE_CLIENT_IP, 'false'],
    ['deregistration_delay.timeout_seconds', drains ? lb.number('connection-draining-timeout') : undefined],
  ] as const;
  set('target-group-attributes', joinPairs(classic ? ofClassic : pairsOf(lb, 'target-group-attributes')));
  if (text('proxy-protocol')) {
    set('proxy-protocol', '*');
    lose(
      'proxy-protocol',
      'an NLB sends version 2 of the PROXY protocol and not version 1, so the pods must accept that',
    );
  }
}

function nodes({ lb, text, set, lose }: Draft): void {
  set('node-groups', text('node-groups'));
  if (isDerivedSelector(lb.text('target-node-labels') ?? '')) return;
  const labels: Pairs = pairsOf(lb, 'target-node-labels');
  set('target-node-labels', joinPairs([...labels].filter(([, value]) => value !== '')));
  for (const [key] of [...labels].filter(([, value]) => value === '')) {
    lose('target-node-labels', `${quote(key)} with any value cannot be expressed, so more nodes may become targets`);
  }
}

/** The new Service gets other node ports, so a health check on one of the old ones follows the port's name. */
function healthPort(lb: LoadBalancer): string | undefined {
  const value = lb.value('healthcheck-port') as number | string | undefined;
  const port = typeof value === 'number' ? lb.service.ports.find(({ nodePort }) => nodePort === value) : undefined;
  if (port) return port.name || 'traffic-port';
  return value === lb.service.spec.healthCheckNodePort ? undefined : value?.toString();
}

/** Where the CCM's defaults differ from the Load Balancer Controller's, they are written out. */
function healthCheck({ lb, classic, text, set, lose }: Draft): void {
  const protocol = text('healthcheck-protocol')?.toUpperCase();
  if (protocol === 'SSL') lose('healthcheck-protocol', 'an NLB has no SSL check, so it checks with TCP');
  set('healthcheck-protocol', protocol === 'SSL' ? 'TCP' : protocol);
  set('healthcheck-port', healthPort(lb));
  set('healthcheck-path', text('healthcheck-path'));
  const interval = lb.number('healthcheck-interval') ?? (classic || checksLocalEndpoints(lb) ? undefined : 30);
  set('healthcheck-interval', interval);
  const fitted = interval !== undefined && interval < 10 ? interval - 1 : undefined;
  set('healthcheck-timeout', classic ? (lb.number('healthcheck-timeout') ?? 5) : fitted);
  set('healthcheck-healthy-threshold', lb.number('healthcheck-healthy-threshold') ?? (classic ? 2 : undefined));
  set('healthcheck-unhealthy-threshold', lb.number('healthcheck-unhealthy-threshold') ?? (classic ? 6 : undefined));
}

export function translateAnnotations(lb: LoadBalancer): Translation {
  const annotations = new Map([
    ['scheme', lb.exposure === 'private' ? 'internal' : 'internet-facing'],
    ['nlb-target-type', 'instance'],
  ]);
  const lost: string[] = [];
  const draft: Draft = {
    lb,
    classic: lb.kind === 'classic',
    text: (name) => (inEffect(lb, name) ? lb.text(name) : undefined),
    set(name, value) {
      if (value !== undefined && value !== '') annotations.set(name, String(value));
    },
    lose: (name, why) => lost.push(`${lb.label(name)}: ${why}.`),
  };
  for (const step of [network, tls, attributes, idleTimeout, targetGroups, nodes, healthCheck]) step(draft);
  for (const [{ key, name, text }, ignored] of lb.derive(unreadAnnotations)) {
    if (!ignored || !key.startsWith(PREFIX) || annotations.get(name) === text) continue;
    lost.push(`${shortKey(key)} is left out. It has no effect today: ${ignored.because}.`);
  }
  return { annotations, lost };
}
