import type { Checker } from '../model/checker.js';

/** Everything that is judged besides Services. */
export const checkers: readonly Checker[] = [];
