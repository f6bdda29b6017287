import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import writeFileAtomic from 'write-file-atomic';
import { reasonOf } from '../../config/text-file.js';
import { isError, type Finding } from '../../model/finding.js';
import { count, printable } from '../../model/text.js';
import { spliced } from '../../yaml/edit.js';
import { describeFaults, describeSkips } from '../formats/faults.js';
import { STDIN, type Source } from '../input/sources.js';
import { Review, type InputOptions, type Reviewed } from '../review.js';
import type { Terminal } from '../terminal.js';
import { diffOf } from './diff.js';
import { rewriteDocument, type Rewrite } from './rewrite.js';

export interface FixOptions extends InputOptions {
  readonly dryRun?: boolean;
}

function rewriteSource(source: Source, review: Review): Rewrite {
  const parts: Rewrite[] = [];
  let group: Reviewed[] = [];
  const finishDocument = (): void => {
    const document = group[0]?.manifest.document;
    const left = group.flatMap(({ verdict }) => verdict.findings);
    if (left.length > 0)
      parts.push(document ? rewriteDocument(document, group, review) : { splices: [], mended: [], left });
    group = [];
  };
  for (const reviewed of review.of([source])) {
    if (reviewed.manifest.document !== group[0]?.manifest.document) finishDocument();
    if (reviewed.verdict.findings.length > 0) group.push(reviewed);
  }
  finishDocument();
  return {
    splices: parts.flatMap(({ splices }) => splices),
    mended: parts.flatMap(({ mended }) => mended),
    left: parts.flatMap(({ left }) => left),
  };
}

/** In the file's own encoding, with its byte order mark. */
function encodeLike({ bytes }: Source, text: string): Buffer {
  const encoding = getBOMEncoding(bytes);
  if (!encoding) return Buffer.from(text);
  const encoded = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? encoded.swap16() : encoded;
}

function save(source: Source, text: string): void {
  if (!encodeLike(source, source.text).equals(source.bytes))
    throw new Error('it is not valid UTF-8, so rewriting it would lose bytes');
  writeFileAtomic.sync(source.file, encodeLike(source, text));
}

function summary(mended: number, files: number, left: readonly Finding[], dryRun = false): string {
  const errors = left.filter(isError).length;
  const done = `${dryRun ? 'Would fix' : 'Fixed'} ${count(mended, 'finding')} in ${count(files, 'file')}.`;
  if (left.length === 0) return done;
  return `${done} No safe fix for ${count(errors, 'error')} and ${count(left.length - errors, 'warning')}; ccm-guard check shows them.`;
}

/** Standard output carries only the diff or the fixed stream. The exit code is what `check` would then give. */
export async function fix(paths: readonly string[], options: FixOptions, terminal: Terminal): Promise<number> {
  const [review, sources] = await Review.open(paths, options, terminal);
  const { intake } = review;
  const remaining: Finding[][] = [];
  const notes: string[] = [];
  let files = 0;
  for (const source of sources) {
    const { splices, mended, left } = rewriteSource(source, review);
    remaining.push(left);
    if (source.file === STDIN && !options.dryRun) terminal.stdout.write(spliced(source.text, splices));
    if (splices.length === 0) continue;
    try {
      if (options.dryRun) terminal.stdout.write(diffOf(source, splices));
      else if (source.file !== STDIN) save(source, spliced(source.text, splices));
      files++;
      for (const { rule, message } of mended) notes.push(printable(`${source.file}: ${message} [${rule}]`));
    } catch (error) {
      intake.faults.push({ file: source.file, message: `left unchanged: ${reasonOf(error)}` });
    }
  }
  review.requireInput(paths);
  const left = remaining.flat();
  const lines = [...notes, summary(notes.length, files, left, options.dryRun), ...describeSkips(intake)];
  terminal.stderr.write(`${describeFaults(intake)}${lines.join('\n')}\n`);
  return intake.faults.length > 0 ? 2 : Number(left.some(isError));
}
