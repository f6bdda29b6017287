import type { Path } from '../../model/finding.js';
import { asArray, siblingsAmong, type Siblings } from '../../model/object.js';
import { readYaml, type Parsed } from '../../yaml/parse.js';
import { offsetOf, parseTrees, type YamlNode } from '../../yaml/tree.js';
import type { Source } from './sources.js';

const YAML_SEPARATOR = /\n(?=---(?:\s|$))/g;
/** Between the objects that `jq` prints one after another. */
const JSON_SEPARATOR = /\}\r?\n(?=\{|---)/g;
const JSON_START = /^\s*[{[]/;

function parse(text: string): Parsed {
  if (!JSON_START.test(text)) return readYaml(text);
  try {
    return { documents: [JSON.parse(text) as unknown] };
  } catch {
    // Flow-style YAML starts with a brace too, and the YAML parser gives a position.
    return readYaml(text);
  }
}

/** The text between two separators. Each is parsed alone, as kubectl does, so one broken document hides no other. */
export class Document {
  readonly text: string;
  /** Usually one. */
  readonly values: Parsed['documents'];
  readonly #events: Parsed['events'];
  #trees: YamlNode[] | undefined;

  constructor(
    readonly source: Source,
    readonly start: number,
    end: number,
  ) {
    this.text = source.text.slice(start, end);
    ({ documents: this.values, events: this.#events } = parse(this.text));
  }

  /** The root of one of `values`, with offsets in `text`. Undefined for JSON that is nested too deeply to place. */
  tree(index: number): YamlNode | undefined {
    return (this.#trees ??= parseTrees(this.text, this.#events))[index];
  }

  offsetOf(index: number, path: Path, inside?: number): number {
    const root = this.tree(index);
    return this.start + (root ? offsetOf(this.text, root, path, inside) : 0);
  }
}

export function* documentsOf(source: Source): Iterable<Document> {
  const { text } = source;
  let start = 0;
  const pattern = text.startsWith('{') ? JSON_SEPARATOR : YAML_SEPARATOR;
  for (const separator of text.search(pattern) < 0 ? [] : text.matchAll(pattern)) {
    const end = separator.index + separator[0].length;
    // A %YAML directive belongs to the document that follows it.
    if (text[text.lastIndexOf('\n', end - 2) + 1] === '%') continue;
    yield new Document(source, start, end);
    start = end;
  }
  yield new Document(source, start, text.length);
}

const siblings = new WeakMap<Source, Siblings>();

/** Few checks ask for this, so the file is parsed again for it and other files are never held whole. */
export function siblingsIn(source: Source): Siblings {
  const found =
    siblings.get(source) ?? siblingsAmong([...documentsOf(source)].flatMap(({ values }) => asArray(values)));
  siblings.set(source, found);
  return found;
}
