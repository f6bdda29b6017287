import { derive, slice, type Located } from '../model/located.js';

/** A run of plain characters, escapes, quoted parts and `{{ … }}`. An open quote runs to the end. Only ASCII space parts words. */
const WORD = /(?:\{\{[^{}\n]*\}\}|\\.|"(?:\\.|[^"\\])*"?|'[^']*'?|[^ \t\r\n"'\\])+/gs;
const QUOTING = /\\(.)|"((?:\\.|[^"\\])*)"?|'([^']*)'?/gs;
const COMMENT_OR_CONTINUATION = /^[ \t\uFEFF]*[#;].*\r?\n?|\\(?:\r\n?|\n)/gm;

/** Removes quotes and escapes. Offsets survive when the result is a piece of the text, as it nearly always is. */
export function unquote(word: Located): Located {
  const text = word.text.replace(
    QUOTING,
    (_, escaped?: string, double?: string, single?: string) =>
      escaped ?? double?.replace(/\\(["\\])/g, '$1') ?? single ?? '',
  );
  const start = word.text.slice(1, 1 + text.length) === text ? 1 : 0;
  return word.text.startsWith(text, start) ? slice(word, start, start + text.length) : derive(word, text);
}

/** The words of a text as a shell or systemd splits it, still quoted. */
export function* rawWords(text: Located): Generator<Located, undefined> {
  for (const { index, 0: word } of text.text.matchAll(WORD)) yield slice(text, index, index + word.length);
}

export const splitWords = (text: Located): Located[] => Array.from(rawWords(text), unquote);

/** `NAME=value`, with the value as it was written. */
export function assignmentOf(word: Located): [name: string, value: Located] | undefined {
  const name = /^[A-Za-z_]\w*(?==)/.exec(word.text)?.[0];
  return name === undefined ? undefined : [name, slice(word, name.length + 1)];
}

/**
 * Blanks comment lines and joins continued lines, so that offsets stay. systemd skips a comment inside a continued
 * line, and a comment's own backslash continues nothing.
 */
export const withoutComments = (file: Located): Located => ({
  ...file,
  text: file.text.replace(COMMENT_OR_CONTINUATION, (skipped) => ' '.repeat(skipped.length)),
});

export function linesOf(file: Located): Located[] {
  const joined = withoutComments(file);
  return Array.from(joined.text.matchAll(/\S.*/g), ({ index, 0: line }) =>
    slice(joined, index, index + line.trimEnd().length),
  );
}
