import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import type { KubeObject } from '../../model/object.js';
import { tolerate, type Client } from '../client.js';
import { FailureLog } from '../failure-log.js';
import { pause, persist } from '../pacing.js';
import { OUR_NAME, pathOf, SECRETS } from '../resources.js';
import { patchBundle, readConfigurations } from './ca-bundle.js';
import { expiryOf, LOOPBACK, type KeyPair } from './key-pair.js';
import { advance, usable, type Certificates, type Terms } from './rotation.js';
import { certificatesIn, SECRET_NAME, writeSecret } from './secret.js';

const POLL_MS = 2000;

/** Issues and renews our certificate. Every replica runs one, and the Secret's resource version settles each race. */
export class CertificateKeeper {
  readonly #terms: Terms;
  #held: Certificates | undefined;
  #trusted: { bundle: string; since: number } | undefined;

  constructor(
    private readonly namespace: string,
    lifetimeMs: number,
    private readonly log: Logger,
  ) {
    this.#terms = { hosts: [`${OUR_NAME}.${namespace}.svc`, ...LOOPBACK], lifetimeMs };
  }

  /** `serve` is given each key pair, once its CA is in our webhook configurations. */
  run(unbound: Client, serve: (pair: KeyPair) => void, signal: AbortSignal): Promise<void> {
    const client = unbound.until(signal);
    const failures = new FailureLog(this.log, 'keep the certificate');
    const poll = async (): Promise<void> => {
      const certificates = await this.#reconcile(client).catch(tolerate(409));
      if (!certificates) return pause(Math.random() * 200, signal);
      if (certificates.serving.cert !== this.#held?.serving.cert) serve(certificates.serving);
      this.#held = certificates;
      failures.succeeded();
      await pause(POLL_MS, signal);
    };
    return persist(signal, poll, failures.failed);
  }

  async #reconcile(client: Client): Promise<Certificates> {
    const { namespace } = this;
    // In this order, a patch made from an outdated Secret conflicts with the newer one's.
    const configurations = await readConfigurations(client);
    const secret = await client.get(pathOf(SECRETS, { namespace, name: SECRET_NAME })).catch(tolerate(404));
    const stored = secret && certificatesIn(secret);
    const current = this.#usable(stored);
    if (current) await this.#publish(client, configurations, current.bundle);
    const wanted = await advance(current, this.#trusted ? performance.now() - this.#trusted.since : 0, this.#terms);
    if (isDeepStrictEqual(wanted, stored)) return wanted;
    await writeSecret(client, namespace, secret, wanted);
    this.log.info({ secret: SECRET_NAME, renewing: wanted.next !== undefined }, 'certificates stored');
    return this.#reconcile(client);
  }

  /** If the Secret was emptied or spoilt, what we hold goes back in: the other replicas are serving it too. */
  #usable(stored: Certificates | undefined): Certificates | undefined {
    const held = this.#held;
    if (held && isDeepStrictEqual(stored, held) && expiryOf(held.serving.cert) > Date.now()) return held;
    return (stored && usable(stored, this.#terms)) ?? (held && usable(held, this.#terms));
  }

  async #publish(client: Client, configurations: readonly KubeObject[], bundle: string): Promise<void> {
    const trusted = this.#trusted;
    this.#trusted = undefined;
    const patched = await Promise.all(configurations.map((it) => patchBundle(client, it, this.namespace, bundle)));
    if (patched.includes(true)) this.log.info('caBundle patched');
    this.#trusted =
      trusted?.bundle === bundle && !patched.includes(true) ? trusted : { bundle, since: performance.now() };
  }
}
