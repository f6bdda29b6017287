import type { Rival } from '../model/claims.js';
import type { Port } from './service.js';

/** Ports as a claim lists them. */
export const claimedPorts = (ports: readonly Port[]): string[] =>
  ports.map(({ protocol, port }) => `${protocol}/${port}`);

/** The ports that a rival for the same address has too. */
export function clashingPorts(ports: readonly string[], rival: Rival): string[] {
  const taken = new Set(rival.ports);
  return ports.filter((port) => taken.has(port));
}
