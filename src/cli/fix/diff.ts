import { formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff';
import { printable } from '../../model/text.js';
import { spliced, type Splice } from '../../yaml/edit.js';
import type { Source } from '../input/sources.js';

const CONTEXT = 3;

interface Region {
  readonly from: number;
  to: number;
  readonly splices: Splice[];
}

/** The stretches of whole lines around the splices. Comparing only these keeps a long file linear. */
function regionsOf(text: string, splices: readonly Splice[]): Region[] {
  const regions: Region[] = [];
  for (const splice of splices) {
    let [from, to] = [splice.start + 1, splice.end];
    for (let line = 0; line <= CONTEXT + 1; line++) {
      from = from < 2 ? 0 : text.lastIndexOf('\n', from - 2) + 1;
      to = text.indexOf('\n', to) + 1 || text.length;
    }
    const last = regions.at(-1);
    if (last && from <= last.to) {
      last.to = to;
      last.splices.push(splice);
    } else {
      regions.push({ from, to, splices: [splice] });
    }
  }
  return regions;
}

/** A unified diff that `git apply` takes. Control characters in the file are shown escaped. */
export function diffOf(source: Source, splices: readonly Splice[]): string {
  const { file, text } = source;
  const hunks: StructuredPatchHunk[] = [];
  let growth = 0;
  for (const { from, to, splices: inside } of regionsOf(text, splices)) {
    const skipped = source.positionOf(from).line - 1;
    const found = structuredPatch('', '', text.slice(from, to), spliced(text, inside, from, to), '', '', {
      context: CONTEXT,
    }).hunks;
    hunks.push(
      ...found.map((hunk) => ({
        ...hunk,
        oldStart: hunk.oldStart + skipped,
        newStart: hunk.newStart + skipped + growth,
      })),
    );
    growth += found.reduce((sum, { oldLines, newLines }) => sum + newLines - oldLines, 0);
  }
  const patch = formatPatch({
    oldFileName: `a/${file}`,
    newFileName: `b/${file}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks,
  });
  return patch.replace(/[^\t\r\n]+|\r(?!\n)/g, printable);
}
