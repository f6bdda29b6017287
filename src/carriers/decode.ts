import { contentOf } from '../model/bytes.js';
import type { Located, Location } from '../model/located.js';

/** For all the encoded text of one object together. */
const MOST_DECODED_BYTES = 1024 * 1024;

const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;

/** Embedded text that cannot be read. `reason` follows its name in a sentence, and never quotes it. */
export class Unreadable {
  constructor(
    readonly at: Location,
    readonly reason: string,
    /** The text may be sound, but it is past our limit. */
    readonly tooLarge = false,
  ) {}
}

export type Decoder = (source: Located, encoding: string | undefined) => Located | Unreadable;

/** Undoes `base64`, `gzip` or `gzip+base64`. Use one decoder for each object. */
export function createDecoder(): Decoder {
  let budget = MOST_DECODED_BYTES;
  return (source, encoding) => {
    if (!encoding) return source;
    const at = { ...source.at, sensitive: true };
    const tooLarge = new Unreadable(at, 'decodes to more than the limit of 1 MiB for one object', true);
    if (budget <= 0) return tooLarge;
    const base64 = encoding.includes('base64') ? source.text.replace(/\s/g, '') : undefined;
    if (base64 !== undefined && (base64.length % 4 !== 0 || !BASE64.test(base64))) {
      return new Unreadable(at, 'is not valid base64');
    }
    let bytes = base64 === undefined ? Buffer.from(source.text, 'latin1') : Buffer.from(base64, 'base64');
    try {
      if (encoding.includes('gzip'))
        bytes = process.getBuiltinModule('node:zlib').gunzipSync(bytes, { maxOutputLength: budget });
    } catch (error) {
      if (!(error instanceof RangeError)) return new Unreadable(at, 'is not valid gzip');
      budget = 0;
      return tooLarge;
    }
    budget -= bytes.length;
    return budget < 0 ? tooLarge : { ...contentOf(bytes), at, derived: true };
  };
}
