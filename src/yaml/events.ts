import { parseEvents, YAMLException, type Event } from 'js-yaml';

export const DEEPEST_NESTING = 100;

/** Each line that needs padding costs one more parse, up to this many characters in all. */
export const MOST_REPARSED = 32 * 1024 * 1024;
const PADDING = ' '.repeat(16);
const OFFSETS = ['start', 'valueStart', 'valueEnd', 'anchorStart', 'anchorEnd', 'tagStart', 'tagEnd'] as const;

/** Where spaces would mend a fault that kubectl's parser does not mind. */
function paddingPoint({ reason, mark }: YAMLException, text: string): number | undefined {
  if (!mark) return undefined;
  if (reason === 'deficient indentation' && mark.position < text.length)
    return text.lastIndexOf('\n', mark.position) + 1;
  return /^["'\]}]#/.test(text.slice(mark.position - 1, mark.position + 1)) ? mark.position : undefined;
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
 * kubectl reads YAML 1.1, where the later lines of a quoted string or of `[…]` need no indentation, and a comment needs
 * no space after a quote. Such text is padded until it parses, and the offsets are then moved back.
 */
export function eventsOf(text: string, mostReparsed = MOST_REPARSED): Event[] {
  const first = attempt(text);
  if (Array.isArray(first)) return first;
  const points: number[] = [];
  let padded = text;
  let result: Event[] | YAMLException = first;
  while (!Array.isArray(result)) {
    const point = paddingPoint(result, padded);
    // An unclosed quote runs on to the end of the text, so the first fault is the one nearest to the mistake.
    if (point === undefined) throw first;
    if (points.push(point) * padded.length > mostReparsed)
      throw new YAMLException('too many lines lack indentation, or a quote is not closed', first.mark);
    padded = padded.slice(0, point) + PADDING + padded.slice(point);
    result = attempt(padded);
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
