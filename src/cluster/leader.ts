import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Logger } from 'pino';
import { asRecord, asString, metadataOf, type KubeObject } from '../model/object.js';
import { tolerate, type Client } from './client.js';
import { FailureLog } from './failure-log.js';
import { pause, persist } from './pacing.js';
import { LEASES, pathOf } from './resources.js';

const LEASE_SECONDS = 8;
const RENEW_MS = 2000;
const POLL_MS = 1000;

/** A leader that cannot renew stops this soon, well before another may take the Lease. */
const RENEW_DEADLINE_MS = 6000;

/** However old a Lease looks by our clock, its holder gets this long to show that it is alive. */
const LEAST_OBSERVATION_MS = 3000;

const microTime = (): string => new Date().toISOString().replace('Z', '000Z');

/** Leader election on a Lease. As in client-go, a Lease expires by our own clock, counted from when we saw it change. */
export class Election {
  readonly identity = `${hostname()}_${randomUUID()}`;
  readonly #path: string;
  readonly #failures: FailureLog;
  #leading = false;
  #seen: { version: unknown; expires: number } | undefined;

  constructor(
    private readonly client: Client,
    private readonly lease: { readonly namespace: string; readonly name: string },
    private readonly log: Logger,
  ) {
    this.#path = pathOf(LEASES, lease);
    this.#failures = new FailureLog(log, 'use the Lease');
  }

  get leading(): boolean {
    return this.#leading;
  }

  /** Runs `lead` for each term that we win, until `signal` ends. `lead` must settle soon after its term has ended. */
  run(lead: (term: AbortSignal) => Promise<void>, signal: AbortSignal): Promise<void> {
    const campaign = async (): Promise<void> => {
      const asked = performance.now();
      const won = await this.#acquire(this.client.until(signal));
      this.#failures.succeeded();
      if (won) await this.#serve(asked, lead, signal);
      await pause(POLL_MS, signal);
    };
    return persist(signal, campaign, this.#failures.failed);
  }

  async #acquire(client: Client): Promise<KubeObject | undefined> {
    const lease = await client.get(this.#path).catch(tolerate(404));
    const held = asRecord(lease?.spec);
    if (lease && held.holderIdentity && held.holderIdentity !== this.identity && !this.#expired(lease))
      return undefined;
    const now = microTime();
    const spec = {
      holderIdentity: this.identity,
      leaseDurationSeconds: LEASE_SECONDS,
      acquireTime: now,
      renewTime: now,
      leaseTransitions: Number(held.leaseTransitions ?? -1) + 1,
    };
    const written = lease
      ? client.replace(this.#path, { ...lease, spec })
      : client.create(pathOf(LEASES, { namespace: this.lease.namespace }), { metadata: this.lease, spec });
    return written.catch(tolerate(409));
  }

  #expired(lease: KubeObject): boolean {
    const version = metadataOf(lease).resourceVersion;
    if (!this.#seen || this.#seen.version !== version) {
      const { leaseDurationSeconds, renewTime } = asRecord(lease.spec);
      const duration = 1000 * Number(leaseDurationSeconds ?? LEASE_SECONDS);
      const age = this.#seen ? 0 : Math.max(0, Date.now() - Date.parse(asString(renewTime) ?? '') || 0);
      this.#seen = { version, expires: performance.now() + Math.max(duration - age, LEAST_OBSERVATION_MS) };
    }
    return performance.now() >= this.#seen.expires;
  }

  async #serve(since: number, lead: (term: AbortSignal) => Promise<void>, signal: AbortSignal) {
    const term = new AbortController();
    const end = (): void => term.abort();
    const endAfter = (renewed: number) => setTimeout(end, renewed + RENEW_DEADLINE_MS - performance.now());
    let deadline = endAfter(since);
    signal.addEventListener('abort', end);
    if (signal.aborted) end();
    this.#leading = true;
    this.log.info({ identity: this.identity }, 'leading');
    const work = lead(term.signal);
    const renew = async (): Promise<void> => {
      const asked = performance.now();
      const ours = await this.#amend(this.client.until(term.signal), 'renewTime', microTime());
      this.#failures.succeeded();
      clearTimeout(deadline);
      if (ours) deadline = endAfter(asked);
      else end();
      await pause(RENEW_MS, term.signal);
    };
    await persist(term.signal, renew, this.#failures.failed);
    clearTimeout(deadline);
    signal.removeEventListener('abort', end);
    this.#leading = false;
    await work;
    this.log.info('no longer leading');
    if (signal.aborted) await this.#amend(this.client.until(AbortSignal.timeout(POLL_MS)), 'holderIdentity', '');
  }

  /** Sets a field of the Lease, and gives undefined if it is no longer ours. */
  #amend(client: Client, field: string, value: string): Promise<KubeObject | undefined> {
    const patch = [
      { op: 'test', path: '/spec/holderIdentity', value: this.identity },
      { op: 'add', path: `/spec/${field}`, value },
    ];
    return client.patch(this.#path, patch, 'json').catch(tolerate(404, 422));
  }
}
