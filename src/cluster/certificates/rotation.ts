import { issue } from '../x509.js';
import { expiryOf, faultOf, parseCertificate, type KeyPair } from './key-pair.js';

/** What the Secret holds. */
export interface Certificates {
  /** Every CA that some replica may be serving from, or soon will. */
  readonly bundle: string;
  readonly serving: KeyPair;
  /** Served once the API servers have had time to learn its CA. */
  readonly next: KeyPair | undefined;
}

export interface Terms {
  readonly hosts: readonly [service: string, ...others: string[]];
  readonly lifetimeMs: number;
}

const LONGEST_OVERLAP_MS = 60_000;

const authoritiesIn = (bundle: string): string[] => bundle.split(/(?=-----BEGIN )/);

const unexpired = (bundle: string): string =>
  authoritiesIn(bundle)
    .filter((pem) => expiryOf(pem) > Date.now())
    .join('');

/** Whether an API server that trusts `bundle` would accept `pair` from our Service. */
function isTrusted(pair: KeyPair, bundle: string, { hosts }: Terms): boolean {
  const certificate = parseCertificate(pair.cert);
  if (!certificate?.checkHost(hosts[0]) || expiryOf(pair.cert) <= Date.now() || faultOf(pair)) return false;
  return authoritiesIn(bundle)
    .map(parseCertificate)
    .some((authority) => authority && certificate.verify(authority.publicKey));
}

/** `stored` less what cannot be served; undefined if nothing is left. */
export function usable(stored: Certificates, terms: Terms): Certificates | undefined {
  const [serving, next] = [stored.serving, stored.next].filter((pair) => pair && isTrusted(pair, stored.bundle, terms));
  return serving && { bundle: stored.bundle, serving, next };
}

/**
 * The next step of a rotation, or `current` itself if none is due. `trustedForMs` is how long every webhook
 * configuration has held `current.bundle`. An old CA stays until it expires, for a replica that is slow to switch.
 */
export async function advance(
  current: Certificates | undefined,
  trustedForMs: number,
  terms: Terms,
): Promise<Certificates> {
  const { hosts, lifetimeMs } = terms;
  if (current?.next) {
    const learnt = trustedForMs >= Math.min(LONGEST_OVERLAP_MS, lifetimeMs / 10);
    return learnt ? { bundle: current.bundle, serving: current.next, next: undefined } : current;
  }
  if (current && expiryOf(current.serving.cert) - Date.now() > lifetimeMs / 2) return current;
  const { ca, ...pair } = await issue(hosts, lifetimeMs);
  return current
    ? { ...current, bundle: unexpired(current.bundle) + ca, next: pair }
    : { bundle: ca, serving: pair, next: undefined };
}
