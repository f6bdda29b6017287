import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../model/text.js';
import { UsageError } from './usage-error.js';

/** `no such file or directory`, without Node's code and system call. */
export const reasonOf = (error: unknown): string =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);

export function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UsageError(`${file}: ${reasonOf(error)}`);
  }
}
