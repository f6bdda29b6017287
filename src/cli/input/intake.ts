import type { Position } from '../../model/position.js';

/** Input that could not be read. It makes the exit code 2, once the rest has been checked. */
export interface Fault extends Partial<Position> {
  /** A file, or a resource type of a cluster. */
  readonly file: string;
  readonly message: string;
}

export const SKIPS = {
  template: 'unrendered template',
  patch: 'partial patch',
  foreign: 'not a Kubernetes object',
  dependencies: 'dependency folder',
} as const;

export type SkipReason = (typeof SKIPS)[keyof typeof SKIPS];

/** What became of the input that was not judged. */
export class Intake {
  files = 0;
  readonly faults: Fault[] = [];
  readonly skipped = new Map<SkipReason, Set<string>>();

  skip(reason: SkipReason, file: string): void {
    this.skipped.set(reason, (this.skipped.get(reason) ?? new Set<string>()).add(file));
  }
}
