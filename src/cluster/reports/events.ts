import { clip } from '../../model/text.js';
import { isStatus, tolerate } from '../client.js';
import { FailureLog } from '../failure-log.js';
import type { Term } from '../leader-task.js';
import { Bell, pause, persist } from '../pacing.js';
import { EVENTS, OUR_NAME, pathOf } from '../resources.js';
import type { Result } from './format.js';

/** At most 20 Events a second, so that a first audit does not flood etcd. */
const SPACING_MS = 50;
const LONGEST_MESSAGE = 1000;

/** A finding that was reported this recently may have lost its Event to a change of leader. Events last an hour. */
const DOUBT_SECONDS = 900;

interface Pending {
  readonly result: Result;
  /** We saw the object without this finding, so an Event of the same name is of an earlier time that it had it. */
  readonly witnessed: boolean;
}

function eventOf({ policy, result, message, resources: [involvedObject] }: Result) {
  const now = new Date().toISOString();
  return {
    involvedObject,
    type: 'Warning',
    reason: result === 'fail' ? 'PolicyViolation' : 'PolicyWarning',
    message: `${clip(message, LONGEST_MESSAGE - policy.length)} [${policy}]`,
    source: { component: OUR_NAME },
    firstTimestamp: now,
    lastTimestamp: now,
    count: 1,
  };
}

/** Knows since when each finding has stood, and makes one Event for each that is new. It lasts for a leader's term. */
export class Announcer {
  readonly #firstSeen = new Map<string, ReadonlyMap<string, number>>();
  readonly #pending = new Map<string, Pending>();
  readonly #due: Bell;
  #witnessing = false;

  constructor(private readonly term: Term) {
    this.#due = new Bell(term.signal);
  }

  /** The scopes that had findings when they were last stamped. */
  get scopes(): Iterable<string> {
    return this.#firstSeen.keys();
  }

  /** Says that every scope has been stamped, so that whatever comes later is known to be new. */
  caughtUp(): void {
    this.#witnessing = true;
  }

  /** Gives all the results of a scope their timestamps. `reported` looks a fingerprint up in the stored reports. */
  stamp(scope: string, results: readonly Result[], reported: (fingerprint: string) => number | undefined): Result[] {
    const now = Math.floor(Date.now() / 1000);
    const [before, after] = [this.#firstSeen.get(scope), new Map<string, number>()];
    const stamped = results.map((result) => {
      const { fingerprint } = result.properties;
      const known = before?.get(fingerprint);
      const seconds = known ?? (this.#witnessing ? undefined : reported(fingerprint)) ?? now;
      if (known === undefined && result.result !== 'skip' && now - seconds < DOUBT_SECONDS) {
        this.#pending.set(fingerprint, { result, witnessed: this.#witnessing });
      }
      after.set(fingerprint, seconds);
      return { ...result, timestamp: { seconds, nanos: 0 } };
    });
    for (const fingerprint of before?.keys() ?? []) if (!after.has(fingerprint)) this.#pending.delete(fingerprint);
    if (after.size > 0) this.#firstSeen.set(scope, after);
    else this.#firstSeen.delete(scope);
    this.#due.ring();
    return stamped;
  }

  run(): Promise<void> {
    const { log, signal } = this.term;
    const failures = new FailureLog(log, 'create Events');
    const refused = (error: unknown): void => {
      if (!isStatus(error, 400, 403, 404, 422)) throw error;
      failures.failed(error);
    };
    const send = async (): Promise<void> => {
      await this.#due.wait();
      for (const [fingerprint, pending] of this.#pending) {
        await this.#create(pending).then(() => failures.succeeded(), refused);
        this.#pending.delete(fingerprint);
        await pause(SPACING_MS, signal);
      }
    };
    return persist(signal, send, (error) => {
      failures.failed(error);
      this.#due.ring();
    });
  }

  /** The name follows from the finding, so the API server refuses a second leader's copy. */
  async #create({ result, witnessed }: Pending): Promise<void> {
    const { client } = this.term;
    const path = pathOf(EVENTS, { namespace: result.resources[0].namespace ?? 'default' });
    const [name, event] = [`${OUR_NAME}.${result.properties.fingerprint}`, eventOf(result)];
    const created = await client.create(path, { metadata: { name }, ...event }).catch(tolerate(409));
    if (!created && witnessed) await client.create(path, { metadata: { generateName: `${name}-` }, ...event });
  }
}
