import { distance } from 'fastest-levenshtein';

/** A joiner after a character that is not ASCII is part of an emoji or a word. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}](?<!\P{ASCII}\p{Join_Control})/gu;
const LONGEST_QUOTE = 120;

const escaped = (character: string): string =>
  character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Escapes whatever a terminal, a header or a CI log would act on. */
export const printable = (text: string): string => (/[^ -~]/.test(text) ? text.replace(UNPRINTABLE, escaped) : text);

/** The same, for text whose line breaks are our own. */
export const printableLines = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => (character === '\n' ? character : escaped(character)));

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

/** A user's value, fit to stand in a message. */
export const quote = (value: string): string => printable(JSON.stringify(clip(value, LONGEST_QUOTE)));

export const figure = (value: number): string => String(value).replace(/\B(?=(?:\d{3}){1,6}$)/g, ',');

export const count = (value: number, noun: string, plural = `${noun}s`): string =>
  `${figure(value)} ${value === 1 ? noun : plural}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `a, b or c` */
export function series(items: readonly (string | number)[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

/** The candidate fewest edits away in any letter case, if one is within `limit`. */
export function nearest(
  word: string,
  candidates: Iterable<string>,
  limit = Math.max(2, Math.floor(word.length / 3)),
): string | undefined {
  const folded = word.toLowerCase();
  let best: string | undefined;
  let fewest = limit + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= fewest) continue;
    const edits = distance(folded, candidate.toLowerCase());
    if (edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best;
}

/** ` Did you mean x?`, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const suggestion = nearest(word, candidates);
  return suggestion === undefined ? '' : ` Did you mean ${suggestion}?`;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
