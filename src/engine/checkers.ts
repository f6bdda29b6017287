import { cloudConfig } from '../cloud-config/index.js';
import { kubelet } from '../kubelet/index.js';
import type { Checker } from '../model/checker.js';
import { nodes } from '../nodes/index.js';
import { workloads } from '../workloads/index.js';

/** Everything that is judged besides Services. */
export const checkers: readonly Checker[] = [kubelet, nodes, cloudConfig, workloads];
