import { existsSync } from 'node:fs';
import type { KeyPair } from '../cluster/certificates/key-pair.js';
import { UsageError } from '../config/usage-error.js';
import { quote } from '../model/text.js';

/** The flags of `serve`, as typed. */
export interface ServeFlags {
  readonly config?: string;
  readonly host?: string;
  readonly port: string;
  readonly metricsPort?: string;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly kubeconfig?: string;
  readonly namespace?: string;
  readonly certificateLifetime: string;
  readonly drainSeconds?: string;
  readonly reports: boolean;
  readonly reportSecret?: readonly string[];
}

export interface ServeOptions {
  readonly config: string | undefined;
  /** Empty for every address. */
  readonly host: string;
  readonly port: number;
  readonly metricsPort: number | undefined;
  readonly keyFiles: KeyPair | undefined;
  readonly kubeconfig: string | undefined;
  readonly inPod: boolean;
  readonly namespace: string | undefined;
  readonly certificateLifetimeMs: number;
  readonly drainMs: number;
  readonly reports: boolean;
  readonly reportSecrets: readonly { readonly namespace: string; readonly name: string }[];
}

const TOKEN_FILE = '/var/run/secrets/kubernetes.io/serviceaccount/token';
const UNIT_SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400 };
const NAMESPACE = /^[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?$/;
const OBJECT_NAME = /^[-.a-z0-9]{1,253}$/;

/** Long enough for a cluster's proxies to drop a terminating pod from its Service. */
const POD_DRAIN_SECONDS = 5;

const refusal = (flag: string, expected: string, value: string): UsageError =>
  new UsageError(`${flag}: expected ${expected}, not ${quote(value)}`);

function whole(flag: string, value: string, most: number): number {
  if (!/^\d+$/.test(value) || Number(value) > most) throw refusal(flag, `a number from 0 to ${most}`, value);
  return Number(value);
}

function lifetimeMs(value: string): number {
  const [, amount, unit = ''] = /^(\d+)([smhd])$/.exec(value) ?? [];
  const seconds = Number(amount) * (UNIT_SECONDS[unit] ?? NaN);
  if (seconds >= 30 && seconds <= 3650 * 86_400) return seconds * 1000;
  throw refusal('--certificate-lifetime', 'a time from 30s to 3650d, such as 12h or 90d', value);
}

function secretOf(value: string): { namespace: string; name: string } {
  const [namespace = '', name = '', ...more] = value.split('/');
  if (NAMESPACE.test(namespace) && OBJECT_NAME.test(name) && more.length === 0) return { namespace, name };
  throw refusal('--report-secret', 'namespace/name', value);
}

export function optionsOf(flags: ServeFlags, env: Readonly<Record<string, string | undefined>>): ServeOptions {
  const { tlsCert, tlsKey, namespace, metricsPort, drainSeconds } = flags;
  if ((tlsCert === undefined) !== (tlsKey === undefined)) throw new UsageError('--tls-cert and --tls-key go together');
  if (namespace !== undefined && !NAMESPACE.test(namespace)) throw refusal('--namespace', 'a DNS label', namespace);
  if (flags.host === '') throw refusal('--host', 'an address or a host name', '');
  const inPod = Boolean(env.KUBERNETES_SERVICE_HOST) && existsSync(TOKEN_FILE);
  const host = flags.host ?? (inPod ? '' : 'localhost');
  return {
    config: flags.config,
    // For `localhost` fastify would open a second server, which a renewed certificate would not reach.
    host: host === 'localhost' ? '127.0.0.1' : host,
    port: whole('--port', flags.port, 65_535),
    metricsPort: metricsPort === undefined ? undefined : whole('--metrics-port', metricsPort, 65_535),
    keyFiles: tlsCert !== undefined && tlsKey !== undefined ? { cert: tlsCert, key: tlsKey } : undefined,
    kubeconfig: flags.kubeconfig,
    inPod,
    namespace,
    certificateLifetimeMs: lifetimeMs(flags.certificateLifetime),
    drainMs: 1000 * whole('--drain-seconds', drainSeconds ?? String(inPod ? POD_DRAIN_SECONDS : 0), 3600),
    reports: flags.reports,
    reportSecrets: (flags.reportSecret ?? []).map(secretOf),
  };
}
