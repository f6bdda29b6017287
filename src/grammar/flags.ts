import type { Located, Location } from '../model/located.js';

export interface Flag {
  /** Without its dashes, and with `-` for `_`, as Kubernetes components read it. */
  readonly name: string;
  /** Undefined for a switch, and for a flag whose value is missing. */
  readonly value: string | undefined;
  /** Two in a well-formed long flag. */
  readonly dashes: number;
  readonly at: Location;
}

export interface CommandLine {
  readonly flags: readonly Flag[];
  /** Words that are neither a flag nor the value of one. */
  readonly operands: readonly Located[];
}

const FLAG = /^(-+)([^=-][^=]*)(?:=(.*))?$/s;

/**
 * spf13/pflag flag.go parseLongArg: `--name=value` or `--name value`, until `--`. A switch never takes the next
 * word. Any other flag takes it unless it starts with a dash, since the flag may be a switch that is not listed.
 */
export function parseFlags(words: readonly Located[], switches?: ReadonlySet<string>): CommandLine {
  const flags: Flag[] = [];
  const operands: Located[] = [];
  let taken = -1;
  for (const [index, word] of words.entries()) {
    if (index === taken) continue;
    if (word.text === '--') return { flags, operands: operands.concat(words.slice(index + 1)) };
    const [, dashes, spelling = '', joined] = FLAG.exec(word.text) ?? [];
    if (dashes === undefined) {
      operands.push(word);
      continue;
    }
    const name = spelling.replaceAll('_', '-');
    const next = joined === undefined && !switches?.has(name) ? words[index + 1]?.text : undefined;
    if (next !== undefined && !next.startsWith('-')) taken = index + 1;
    flags.push({ name, value: taken > index ? next : joined, dashes: dashes.length, at: word.at });
  }
  return { flags, operands };
}

/** Of a repeated flag, the last wins. */
export const lastFlag = (flags: readonly Flag[], name: string): Flag | undefined =>
  flags.findLast((flag) => flag.name === name && flag.dashes === 2);
