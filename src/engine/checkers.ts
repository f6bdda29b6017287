import { cloudConfig } from '../cloud-config/index.js';
import type { Checker } from '../model/checker.js';
import { workloads } from '../workloads/index.js';

/** Everything that is judged besides Services. */
export const checkers: readonly Checker[] = [cloudConfig, workloads];
