/** `1.34`, `v1.34.3`, `v1.34.3-eks-1234` */
export const VERSION = /^v?(\d+)\.(\d+)(?:\.(\d+))?(?:[-+].*)?$/;

/**
 * Whether `version` is `floor` or later. An unknown version counts as the newest release,
 * and a version with no patch number as the newest patch of its minor.
 */
export function atLeast(version: string | undefined, floor: string): boolean {
  const have = version === undefined ? null : VERSION.exec(version);
  const need = have && VERSION.exec(floor);
  if (!have || !need) return true;
  const difference =
    Number(have[1]) - Number(need[1]) ||
    Number(have[2]) - Number(need[2]) ||
    Number(have[3] ?? Infinity) - Number(need[3] ?? 0);
  return difference >= 0;
}
