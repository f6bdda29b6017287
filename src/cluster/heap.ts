import { setFlagsFromString } from 'node:v8';

/**
 * V8 sizes its heap by the machine's memory. Listing a large cluster makes it grow the young generation to its
 * largest, and lets garbage reach several times what is live. These flags, unlike its limits, work after start-up.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
  // On a busy node, a collection would wait milliseconds for a helper thread to be given a core.
  setFlagsFromString('--no-parallel-scavenge');
}
