import type { Terminal } from './terminal.js';

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

export type Style = (look: keyof typeof CODES, text: string) => string;

export const plain: Style = (_look, text) => text;

/** Colour on a terminal, unless NO_COLOR is set; FORCE_COLOR turns it on elsewhere. */
export function styleFor({ stdout, env }: Terminal): Style {
  const forced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== '0';
  const coloured = !env.NO_COLOR && (forced || (stdout.isTTY === true && env.TERM !== 'dumb'));
  return coloured ? (look, text) => `\u001b[${CODES[look]}m${text}\u001b[0m` : plain;
}
