import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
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

/** UTF-8, or the UTF-16 that PowerShell writes, as its byte order mark says. */
export const decode = (bytes: Buffer): string => legacyHookDecode(bytes);
