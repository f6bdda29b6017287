export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets in a text into lines and columns, both counted from 1. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts = [0];
  const newline = text.includes('\n') ? '\n' : '\r';
  for (let end = text.indexOf(newline); end !== -1; end = text.indexOf(newline, end + 1)) starts.push(end + 1);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}
