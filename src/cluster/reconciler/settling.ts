/**
 * The CCM watches Nodes and Services apart, and reads its Node cache only when a Service changes. This is its time to
 * see the labels before it sees the Service that they were written for.
 */
export const SETTLE_MS = 1000;

/** The nodes that had a label at one moment. */
export interface Snapshot {
  readonly digest: string;
  readonly takenAt: number;
  /** When we last wrote the label before that; 0 if not in this term. */
  readonly writtenAt: number;
}

/** Ages the snapshots of one label. A later change does not restart the wait, so constant churn starves nothing. */
export class Settling {
  writtenAt = 0;
  #waiting: Snapshot | undefined;
  #settled: Snapshot | undefined;

  /** `digest` is undefined while writes are outstanding. Gives the newest snapshot that is old enough to act on. */
  observe(digest: string | undefined, now: number, wakeIn: (ms: number) => void): Snapshot | undefined {
    if (this.#waiting && now - this.#waiting.takenAt >= SETTLE_MS)
      [this.#settled, this.#waiting] = [this.#waiting, undefined];
    const known = this.#settled?.digest === digest && this.#settled?.writtenAt === this.writtenAt;
    if (digest !== undefined && !known && !this.#waiting) {
      this.#waiting = { digest, takenAt: now, writtenAt: this.writtenAt };
      wakeIn(SETTLE_MS);
    }
    return this.#settled;
  }

  /** No newer snapshot is waiting. */
  get atRest(): boolean {
    return !this.#waiting;
  }
}
