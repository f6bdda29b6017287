import { decode } from '../model/bytes.js';
import { fieldOf, type Path } from '../model/finding.js';
import { isRecord, type KubeObject } from '../model/object.js';
import { positionsIn } from '../model/position.js';
import { parseYaml, SyntaxFault } from '../yaml/parse.js';
import { offsetOf, parseTrees } from '../yaml/tree.js';
import { readBytes } from './text-file.js';
import { UsageError } from './usage-error.js';

/** A config or policy file: one map, in YAML or JSON. */
export class SettingsFile {
  readonly values: KubeObject;
  readonly #text: string;

  constructor(private readonly file: string) {
    this.#text = decode(readBytes(file));
    const documents = parseYaml(this.#text);
    if (documents instanceof SyntaxFault) throw new UsageError(`${this.#at(documents.offset)}: ${documents.message}`);
    const [values = {}, ...more] = documents.filter((document) => document !== null);
    if (more.length > 0 || !isRecord(values)) throw new UsageError(`${file}: expected one map of keys`);
    // A key whose entries are all commented out is null.
    this.values = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
  }

  /** `config.yaml:3:5: controllers[0].id` */
  place(path: Path): string {
    const root = parseTrees(this.#text).find((tree) => tree.pairs);
    return `${this.#at(root ? offsetOf(this.#text, root, path) : 0)}: ${fieldOf(path)}`;
  }

  #at(offset: number): string {
    const { line, column } = positionsIn(this.#text)(offset);
    return `${this.file}:${line}:${column}`;
  }
}
