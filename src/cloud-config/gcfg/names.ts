import { lookUp } from '../look-up.js';
import { isSecret } from '../secrets.js';
import type { Schema } from './dialect.js';
import type { Entry } from './parse.js';

const KEY = /[^\S\n]*([\p{L}\p{N}_.-]{1,64})(?![\p{L}\p{N}_.-])([^\S\n]*[=:][^\S\n]*[^\s=])?/uy;
const HEADER = /\[[\p{L}\p{N} "_.:-]{0,64}\]/uy;
/** A value that has run on into the line of a secret key. */
const SWALLOWED = /(?:pass|secret|token)[\w-]{0,16}[\s=:]/i;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/**
 * Decides which names a message may repeat. What stands where a key should may really be a credential: one that
 * wrapped onto the next line, or that lost the `=` before it. Lines must be passed in order.
 */
export class Names {
  #secret: Entry | undefined;

  constructor(
    private readonly text: string,
    private readonly schemas: readonly Schema[],
  ) {}

  keyAt(offset: number): string | undefined {
    const [, name, assignment] = matchAt(KEY, this.text, offset) ?? [];
    if (name === undefined) return undefined;
    if (this.schemas.some((schema) => Object.values(schema).some(({ keys }) => lookUp(keys, name)))) return name;
    if (this.#secret) return assignment && this.#secret.value ? name : undefined;
    return assignment || !isSecret(name) ? name : undefined;
  }

  headerAt(offset: number): string | undefined {
    return this.#secret && !this.#secret.value ? undefined : matchAt(HEADER, this.text, offset)?.[0];
  }

  /** Moves past an entry, and gives its name if that may be shown. */
  pass(entry: Entry): string | undefined {
    const name = this.keyAt(entry.span[0]);
    if (name !== undefined || !this.#secret)
      this.#secret = isSecret(entry.name) || SWALLOWED.test(entry.raw + entry.trailer) ? entry : undefined;
    return name;
  }
}
