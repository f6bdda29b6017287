import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { reasonOf } from '../../config/text-file.js';
import { contentOf, decode, type Content } from '../../model/bytes.js';
import { positionsIn, type Position } from '../../model/position.js';
import { SKIPS, type Fault, type Intake } from './intake.js';

export const STDIN = '<stdin>';

/** Twice the size of 100,000 Services. */
export const LARGEST_INPUT = 256 * 1024 * 1024;
const TOO_LARGE = 'it is larger than the limit of 256 MiB; split it';

const MANIFEST_FILE = /\.(?:ya?ml|json)$/i;

export class Source implements Content {
  readonly text: string;
  readonly utf16: string | undefined;
  readonly folder: string;
  #positions: ((offset: number) => Position) | undefined;

  constructor(
    /** With forward slashes. */
    readonly file: string,
    readonly bytes: Buffer,
    /** The user named it, as opposed to its folder. */
    readonly named: boolean,
    /** It is not YAML or JSON. Its reader gets it byte for byte, so a byte order mark stays. */
    readonly plain: boolean,
  ) {
    ({ text: this.text, utf16: this.utf16 } = plain ? contentOf(bytes) : { text: decode(bytes) });
    this.folder = dirname(file);
  }

  positionOf(offset: number): Position {
    return (this.#positions ??= positionsIn(this.text))(offset);
  }
}

export async function readStdin(stdin: AsyncIterable<Buffer>, intake: Intake): Promise<Source | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stdin) {
    chunks.push(chunk);
    if ((size += chunk.length) <= LARGEST_INPUT) continue;
    intake.faults.push({ file: STDIN, message: TOO_LARGE });
    return undefined;
  }
  return new Source(STDIN, Buffer.concat(chunks), true, false);
}

function* attempt<Result>(file: string, read: () => Result): Generator<Fault, Result | undefined, undefined> {
  try {
    return read();
  } catch (error) {
    yield { file, message: reasonOf(error) };
    return undefined;
  }
}

/** Reads files and folders, each file once, in the order of their names. A fault stands in its file's place. */
export class Reader {
  readonly #seen = new Set<string>();

  constructor(
    private readonly intake: Intake,
    private readonly readsAsText: (file: string) => boolean,
  ) {}

  *read(path: string): Iterable<Source | Fault> {
    const file = path.replaceAll(sep, '/');
    const stats = yield* attempt(file, () => statSync(file));
    if (stats?.isDirectory()) yield* this.#folder(file.replace(/(?<=.)\/$/, ''));
    else if (stats) yield* this.#file(file, true);
  }

  *#folder(folder: string): Iterable<Source | Fault> {
    const entries = yield* attempt(folder, () =>
      this.#isNew(realpathSync.native(folder)) ? readdirSync(folder, { withFileTypes: true }) : [],
    );
    for (const entry of (entries ?? []).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const file = folder === '.' ? entry.name : `${folder}/${entry.name}`;
      const target = entry.isSymbolicLink()
        ? yield* attempt(file, () => statSync(file, { throwIfNoEntry: false }))
        : entry;
      if (entry.name === 'node_modules') this.intake.skip(SKIPS.dependencies, file);
      else if (target?.isDirectory() && entry.name !== '.git') yield* this.#folder(file);
      else if (target?.isFile() && (MANIFEST_FILE.test(file) || this.readsAsText(file))) yield* this.#file(file, false);
    }
  }

  *#file(file: string, named: boolean): Iterable<Source | Fault> {
    const bytes = this.#isNew(file) ? yield* attempt(file, () => readFileSync(file)) : undefined;
    if (bytes && bytes.length > LARGEST_INPUT) yield { file, message: TOO_LARGE };
    else if (bytes) yield new Source(file, bytes, named, this.readsAsText(file));
  }

  #isNew(path: string): boolean {
    return this.#seen.size !== this.#seen.add(path).size;
  }
}
