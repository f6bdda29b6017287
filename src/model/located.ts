import type { Content } from './bytes.js';
import type { Problem } from './finding.js';

export type Location = Pick<Problem, 'path' | 'span' | 'sensitive'>;

/** A string, and where it stands in an object. */
export interface Located extends Content {
  readonly at: Location;
  /** The text was decoded or put together, so its offsets are not those of the source. */
  readonly derived?: boolean;
}

export function slice(whole: Located, start: number, end = whole.text.length): Located {
  const text = whole.text.slice(start, end);
  if (whole.derived) return { ...whole, text };
  const base = whole.at.span?.[0] ?? 0;
  return { text, at: { ...whole.at, span: [base + start, base + end] } };
}

/** What `source` becomes once it is decoded, unquoted or expanded. */
export const derive = (source: Located, text: string): Located =>
  text === source.text ? source : { text, at: source.at, derived: true };
