import { isUtf8 } from 'node:buffer';

/** Text for a reader that refuses bad UTF-8. A bad byte becomes a lone surrogate, which no valid file can hold. */
export const exactText = (bytes: Buffer): string =>
  isUtf8(bytes) ? bytes.toString() : bytes.toString().replaceAll('\uFFFD', '\uDC80');

/** If `exactText` was given UTF-16, its byte order mark and its ASCII characters. Others come out garbled. */
export const asciiOfUtf16 = (text: string): string | undefined =>
  text.startsWith('\uDC80\uDC80') && text.includes('\0') ? `\uFEFF${text.replace(/[^\t\n\r -~]/g, '')}` : undefined;
