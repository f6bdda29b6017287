import { derive, slice, type Located } from '../model/located.js';

/** A run of plain characters, escapes, quoted parts and `{{ … }}`. An open quote runs to the end. */
const WORD = /(?:\{\{[^{}\n]*\}\}|\\.|"(?:\\.|[^"\\])*"?|'[^']*'?|[^\s"'\\])+/gs;
const QUOTING = /\\(.)|"((?:\\.|[^"\\])*)"?|'([^']*)'?/gs;
const CONTINUATION = /\\\r?\n/g;

/** Blanks each backslash that ends a line, and its line break, so that offsets stay. */
export const joinLines = (text: Located): Located => ({
  ...text,
  text: text.text.replace(CONTINUATION, (joint) => ' '.repeat(joint.length)),
});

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

/** The trimmed lines of a file in which `#` and `;` start a comment line and a backslash continues a line. */
export function linesOf(file: Located): Located[] {
  // systemd skips a comment inside a continued line, and a comment's own backslash continues nothing.
  const text = file.text.replace(/^[ \t\uFEFF]*[#;].*\r?\n?/gm, (comment) => ' '.repeat(comment.length));
  const joined = joinLines({ ...file, text });
  return Array.from(joined.text.matchAll(/\S.*/g), ({ index, 0: line }) =>
    slice(joined, index, index + line.trimEnd().length),
  );
}
