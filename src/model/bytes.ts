import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or the UTF-16 that PowerShell writes, as its byte order mark says. */
export const decode = (bytes: Buffer): string => legacyHookDecode(bytes);

/** A file that another program reads. Such programs differ in the encodings that they take. */
export interface Content {
  /** For a reader that refuses bad UTF-8. A bad byte becomes a lone surrogate, which no valid file can hold. */
  readonly text: string;
  /** If the file is UTF-16, the text for a reader that takes it. */
  readonly utf16?: string | undefined;
}

export const contentOf = (bytes: Buffer): Content => ({
  text: isUtf8(bytes) ? bytes.toString() : bytes.toString().replaceAll('\uFFFD', '\uDC80'),
  utf16: getBOMEncoding(bytes)?.startsWith('utf-16') ? decode(bytes) : undefined,
});
