import type { Logger } from 'pino';
import { messageOf } from '../model/text.js';

/** Logs the failures of a loop that retries: each cause once, and then the recovery. */
export class FailureLog {
  #cause: string | undefined;

  /** `task` completes "cannot …". */
  constructor(
    private readonly log: Logger,
    private readonly task: string,
  ) {}

  readonly failed = (error: unknown): void => {
    const cause = messageOf(error);
    if (cause !== this.#cause) this.log.warn({ cause }, `cannot ${this.task}`);
    this.#cause = cause;
  };

  succeeded(): void {
    if (this.#cause !== undefined) this.log.info(`can ${this.task} again`);
    this.#cause = undefined;
  }
}
