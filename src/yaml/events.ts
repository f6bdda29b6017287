import { parseEvents, YAMLException, type Event } from 'js-yaml';

export const DEEPEST_NESTING = 100;

/** Each line that needs mending costs one more parse, up to this many characters in all. */
export const MOST_REPARSED = 32 * 1024 * 1024;
const PADDING = ' '.repeat(16);
const OFFSETS = ['start', 'valueStart', 'valueEnd', 'anchorStart', 'anchorEnd', 'tagStart', 'tagEnd'] as const;

interface Mended {
  readonly text: string;
  /** Where padding was added, if any was. */
  readonly point?: number;
}

const paddedAt = (text: string, point: number): Mended => ({
  text: text.slice(0, point) + PADDING + text.slice(point),
  point,
});

/** The text with spaces that mend a fault which kubectl's parser does not mind. */
function mend({ reason, mark }: YAMLException, text: string): Mended | undefined {
  if (!mark) return undefined;
  const { position } = mark;
  if (reason !== 'deficient indentation' || position >= text.length)
    return /^["'[\]{},|>+-]#/.test(text.slice(position - 1, position + 1)) ? paddedAt(text, position) : undefined;
  const lineStart = Math.max(text.lastIndexOf('\n', position), text.lastIndexOf('\r', position)) + 1;
  const before = text.slice(lineStart, position).trimStart();
  if (!before.includes('\t')) return paddedAt(text, lineStart);
  const from = position - before.length;
  return { text: text.slice(0, from) + text.slice(from).replace(/^[^\r\n]*/, (line) => line.replaceAll('\t', ' ')) };
}

function attempt(text: string): Event[] | YAMLException {
  try {
    return parseEvents(text, { maxDepth: DEEPEST_NESTING });
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

/**
 * kubectl reads YAML 1.1, where the later lines of a quoted string or of `[…]` need no indentation, a tab may stand
 * anywhere in `[…]`, and a comment needs no space after punctuation. Such text is mended until it parses, and the offsets
 * are then moved back, so that values still come from the text as it was.
 */
export function eventsOf(text: string, mostReparsed = MOST_REPARSED): Event[] {
  const first = attempt(text);
  if (Array.isArray(first)) return first;
  const points: number[] = [];
  let mended: Mended | undefined = { text };
  let result: Event[] | YAMLException = first;
  for (let reparsed = 0; !Array.isArray(result);) {
    mended = mend(result, mended.text);
    // An unclosed quote runs on to the end of the text, so the first fault is the one nearest to the mistake.
    if (!mended) throw first;
    if ((reparsed += mended.text.length) > mostReparsed)
      throw new YAMLException('too many lines lack indentation, or a quote is not closed', first.mark);
    if (mended.point !== undefined) points.push(mended.point);
    result = attempt(mended.text);
  }
  for (const event of result as Partial<Record<(typeof OFFSETS)[number], number>>[]) {
    for (const name of OFFSETS) {
      const offset = event[name];
      if (offset !== undefined)
        event[name] = points.reduceRight((at, point) => (at > point ? at - PADDING.length : at), offset);
    }
  }
  return result;
}
