import { isUtf8 } from 'node:buffer';

/** Text for a reader that refuses bad UTF-8. A bad byte becomes a lone surrogate, which no valid file can hold. */
export const exactText = (bytes: Buffer): string =>
  isUtf8(bytes) ? bytes.toString() : bytes.toString().replaceAll('\uFFFD', '\uDC80');
