import type { Path } from '../../model/finding.js';
import { asArray, asString, isRecord, metadataOf, textFile, type KubeObject } from '../../model/object.js';
import { hasPlaceholder } from '../../model/placeholder.js';
import { SyntaxFault } from '../../yaml/parse.js';
import type { Terminal } from '../terminal.js';
import { documentsOf, type Document } from './documents.js';
import { SKIPS, type Fault, type Intake } from './intake.js';
import { createPatchTest, isFragment } from './patches.js';
import { readAhead } from './read-ahead.js';
import { Reader, readStdin, Source } from './sources.js';
import { isChartTemplate, isTemplate } from './templates.js';

/** An object, and where it stands. */
export interface Manifest {
  readonly object: KubeObject;
  readonly source: Source;
  /** Undefined for a plain text file. */
  readonly document: Document | undefined;
  /** Which of the document's values it is in, and its path there when that is a list. */
  readonly index: number;
  readonly path: Path;
}

const LOOKS_LIKE_MANIFEST = /(?:^|[{,])[ \t]*(?:- )?"?(?:apiVersion|kind)"?[ \t]*:/m;
const DEEPEST_LIST = 8;

export const offsetIn = ({ document, index, path }: Manifest, field: Path, inside?: number): number =>
  document ? document.offsetOf(index, [...path, ...field], inside) : (inside ?? 0);

/** The items of a `List`; a `ServiceList` leaves their kind out. */
function itemsOf(value: unknown): [Path, unknown][] | undefined {
  if (Array.isArray(value)) return value.map((item, index) => [[index], item]);
  if (!isRecord(value) || !Array.isArray(value.items) || !asString(value.kind)?.endsWith('List')) return undefined;
  const type = value.kind !== 'List' && { apiVersion: value.apiVersion, kind: String(value.kind).slice(0, -4) };
  return asArray(value.items).map((item, index) => [
    ['items', index],
    type && isRecord(item) ? { ...type, ...item } : item,
  ]);
}

function objectsIn(value: unknown, path: Path = []): [Path, unknown][] {
  const items = path.length < DEEPEST_LIST ? itemsOf(value) : undefined;
  return items ? items.flatMap(([step, item]) => objectsIn(item, [...path, ...step])) : [[path, value]];
}

const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z]/g, '');

/** Why kubectl would not know what a Service is. Other projects have a kind of that name under their own group. */
function identityFault(object: KubeObject): string | undefined {
  const { kind, apiVersion, spec } = object;
  if (kind !== undefined && object.metadata === null && Object.keys(object).some((key) => /^\s/.test(key)))
    return 'its lines are indented with no-break or other special spaces, so kubectl refuses it';
  if (kind === 'Service' && apiVersion === 'v1') return undefined;
  if (!isRecord(spec) || !('ports' in spec) || metadataOf(object).name === undefined) return undefined;
  if (kind === undefined) return apiVersion === 'v1' ? 'the object has no kind, so kubectl refuses it' : undefined;
  const foreign = asString(apiVersion)?.includes('.') ?? false;
  if (lettersOf(asString(kind) ?? '') !== 'service' || foreign || hasPlaceholder(apiVersion)) return undefined;
  return 'a Service needs "apiVersion: v1" and "kind: Service", so kubectl refuses this';
}

/** Turns paths into objects. What is skipped or cannot be read goes to the intake. */
export class Manifests {
  readonly #isPatch = createPatchTest();

  constructor(
    private readonly intake: Intake,
    private readonly readsAsText: (file: string) => boolean = () => false,
  ) {}

  /** Standard input is read at once, and files as they are asked for. */
  async sources(paths: readonly string[], terminal: Terminal): Promise<Iterable<Source>> {
    const piped = paths.includes('-') ? await readStdin(terminal.stdin, this.intake) : undefined;
    const { intake } = this;
    const reader = new Reader(intake, this.readsAsText);
    function* all(): Iterable<Source | Fault> {
      for (const path of new Set(paths)) {
        if (path !== '-') yield* reader.read(path);
        else if (piped) yield piped;
      }
    }
    return (function* () {
      for (const read of readAhead(all(), (item) => (item instanceof Source ? item.text : ''))) {
        if (read instanceof Source) yield read;
        else intake.faults.push(read);
      }
    })();
  }

  in(sources: Iterable<Source>): Iterable<Manifest> {
    return readAhead(this.#inEach(sources), ({ document, source }) => (document ?? source).text);
  }

  *#inEach(sources: Iterable<Source>): Iterable<Manifest> {
    for (const source of sources) yield* this.#inSource(source);
  }

  *#inSource(source: Source): Iterable<Manifest> {
    const { file, plain } = source;
    this.intake.files++;
    if (plain)
      yield { object: textFile(file, source.text, source.utf16), source, document: undefined, index: 0, path: [] };
    else if (isChartTemplate(source)) this.intake.skip(SKIPS.template, file);
    else if (this.#isPatch(source)) this.intake.skip(SKIPS.patch, file);
    else for (const document of documentsOf(source)) yield* this.#inDocument(document);
  }

  *#inDocument(document: Document): Iterable<Manifest> {
    const { values, source } = document;
    if (values instanceof SyntaxFault) {
      if (isTemplate(document)) this.intake.skip(SKIPS.template, source.file);
      else this.#unreadable(document, document.start + values.offset, values.message);
      return;
    }
    for (const [index, value] of values.entries()) {
      for (const [path, object] of objectsIn(value)) {
        const fault = isRecord(object) ? identityFault(object) : this.#strayFault(object, document);
        if (fault) this.#unreadable(document, document.offsetOf(index, path), fault);
        else if (!isRecord(object)) continue;
        else if (isFragment(object, source)) this.intake.skip(SKIPS.patch, source.file);
        else yield { object, source, document, index, path };
      }
    }
  }

  #strayFault(value: unknown, { source, values }: Document): string | undefined {
    if (value === null) return undefined;
    if (
      typeof value === 'string' &&
      !hasPlaceholder(value) &&
      asArray(values).includes(value) &&
      LOOKS_LIKE_MANIFEST.test(source.text)
    ) {
      return 'this document is bare text, not an object, so kubectl refuses it';
    }
    this.intake.skip(SKIPS.foreign, source.file);
    return undefined;
  }

  /** A folder's other YAML and JSON, such as a tsconfig.json with comments, need not parse. */
  #unreadable({ source }: Document, offset: number, message: string): void {
    const { file, named, text } = source;
    if (named || LOOKS_LIKE_MANIFEST.test(text))
      this.intake.faults.push({ file, ...source.positionOf(offset), message });
    else this.intake.skip(SKIPS.foreign, file);
  }
}
