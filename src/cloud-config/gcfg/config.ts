import type { Context } from '../../model/checker.js';
import { hasPlaceholder, UNKNOWABLE } from '../../model/placeholder.js';
import { lookUp } from '../look-up.js';
import { consumersOf, releaseOf, type Consumer } from '../releases.js';
import { placeIn, settingIn, type Place, type Setting, type Source } from '../setting.js';
import { keyOf, sectionIn, type Dialect, type Key, type Reader } from './dialect.js';
import type { Entry, Section } from './parse.js';
import { parseSwitch } from './values.js';

export interface Line {
  readonly entry: Entry;
  /** Its name, unless that may be part of a credential. */
  readonly name: string | undefined;
}

export interface NamedSection extends Section {
  /** The header as typed, unless it may be part of a credential. */
  readonly header: string | undefined;
  readonly lines: readonly Line[];
}

/** A line that the CCM stores. */
export interface Assignment extends Setting {
  readonly entry: Entry;
  readonly type: Key['type'];
}

/** A section as the CCM holds it: repeats are merged, and keys that its release does not know are left out. */
export class Block {
  readonly assignments: Assignment[] = [];

  constructor(
    readonly header: string,
    readonly subsection: string,
    readonly at: Place,
  ) {}

  /** Whether `key` is more than blank. A placeholder counts. */
  has(key: string): boolean {
    return Boolean(this.#last(key)?.value.trim());
  }

  /** The last line to set `key`. A placeholder ends the rule. */
  get(key: string): Assignment | undefined {
    const assignment = this.#last(key);
    if (hasPlaceholder(assignment?.value)) throw UNKNOWABLE;
    return assignment;
  }

  /** Like `get`, but an empty value counts as unset, as it does in Go. */
  filled(key: string): Assignment | undefined {
    const assignment = this.get(key);
    return assignment?.value ? assignment : undefined;
  }

  isOn(key: string): boolean | undefined {
    const assignment = this.get(key);
    return assignment && parseSwitch(assignment.entry.value);
  }

  /** Each line adds one item, and a key with no `=` clears the list. */
  list(key: string): Assignment[] {
    const lines = this.assignments.filter((candidate) => candidate.key === key);
    if (lines.some(({ value }) => hasPlaceholder(value))) throw UNKNOWABLE;
    return lines.slice(lines.findLastIndex(({ entry }) => entry.value === undefined) + 1);
  }

  #last(key: string): Assignment | undefined {
    return this.assignments.findLast((candidate) => candidate.key === key);
  }
}

/** A file that parses, with everything that reads it. */
export class GcfgConfig {
  readonly ccm: Reader;
  readonly consumers: readonly Consumer[];
  readonly readers: readonly Reader[];
  readonly #blocks = new Map<string, Map<string, Block>>();

  constructor(
    readonly source: Source,
    readonly sections: readonly NamedSection[],
    readonly dialect: Dialect,
    context: Context,
  ) {
    this.ccm = dialect.ccm(releaseOf(dialect.controller, context));
    this.consumers = consumersOf(context);
    this.readers = [this.ccm, ...this.consumers.flatMap((consumer) => dialect.reader(consumer) ?? [])];
    for (const section of sections) this.#store(section);
  }

  get autoscaler(): Consumer | undefined {
    return this.consumers.find(({ id }) => id === 'cluster-autoscaler');
  }

  get allBlocks(): Block[] {
    return [...this.#blocks.values()].flatMap((blocks) => [...blocks.values()]);
  }

  blocks(section: string): Block[] {
    return [...(this.#blocks.get(section)?.values() ?? [])];
  }

  block(section: string): Block | undefined {
    return this.#blocks.get(section)?.get('');
  }

  #store(section: NamedSection): void {
    const [name] = lookUp(this.ccm.schema, section.name) ?? [];
    const schema = sectionIn(this.ccm.schema, section);
    if (name === undefined || !schema) return;
    const blocks = this.#blocks.get(name) ?? new Map<string, Block>();
    const header = section.header ?? `[${name}]`;
    const block =
      blocks.get(section.subsection) ??
      new Block(header, section.subsection, placeIn(this.source, section.span, header));
    this.#blocks.set(name, blocks.set(section.subsection, block));
    for (const entry of section.entries) {
      const [key] = lookUp(schema.keys, entry.name) ?? [];
      const type = keyOf(this.ccm, section, entry.name)?.type;
      if (key && type) block.assignments.push({ ...settingIn(this.source, entry.span, key, entry.value), entry, type });
    }
  }
}
