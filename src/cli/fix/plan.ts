import { fieldOf, type Edit, type Finding, type Path } from '../../model/finding.js';
import { asArray, asRecord, valueAt, type KubeObject } from '../../model/object.js';

/** The net effect of all edits on one key of the original text. */
export interface KeyChange {
  readonly path: Path;
  readonly name?: string;
  readonly value?: string;
  readonly remove?: boolean;
}

export interface Plan {
  /** The object as it reads once the changes are made. */
  readonly object: KubeObject;
  readonly changes: readonly KeyChange[];
  readonly mended: readonly Finding[];
  /** The findings that remain. */
  readonly left: readonly Finding[];
}

export interface Editable {
  /** Whether the text at a path of the original can be changed without touching anything else. */
  allows(path: Path): boolean;
  /** An unquoted scalar as it is written. */
  textAt(path: Path): string;
}

const MOST_FIXES = 100;

function withValue(root: unknown, [segment, ...rest]: Path, value: unknown): unknown {
  if (segment === undefined) return value;
  const child = withValue(valueAt(root, [segment]), rest, value);
  if (typeof segment === 'number') return asArray(root).with(segment, child);
  const entries = Object.entries({ ...asRecord(root), [segment]: child });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** Edits an object, and keeps track of what that comes to for the original text. */
class Workpiece {
  readonly changes = new Map<string, KeyChange>();

  constructor(
    public object: KubeObject,
    private readonly original: Editable,
  ) {}

  allows({ path }: Edit): boolean {
    return this.original.allows(this.#changeAt(path).path);
  }

  apply(edit: Edit): void {
    const { path } = edit;
    const change = this.#changeAt(path);
    const current = valueAt(this.object, path);
    if ('rename' in edit) {
      const target = [...path.slice(0, -1), edit.rename];
      this.changes.delete(fieldOf(path));
      this.#write(path, undefined);
      this.#write(target, current, { ...change, name: edit.rename });
    } else if ('remove' in edit) {
      this.#write(path, undefined, { path: change.path, remove: true });
    } else {
      // `yes` is the boolean true, and stays so; `0644` is a number only by accident.
      const value =
        'set' in edit ? edit.set : typeof current === 'boolean' ? String(current) : this.original.textAt(change.path);
      this.#write(path, value, { ...change, value, remove: false });
    }
  }

  #changeAt(path: Path): KeyChange {
    return this.changes.get(fieldOf(path)) ?? { path };
  }

  #write(path: Path, value: unknown, change?: KeyChange): void {
    this.object = withValue(this.object, path, value) as KubeObject;
    if (change) this.changes.set(fieldOf(path), change);
  }
}

/** Applies one fix at a time and asks again, since one fix can uncover or settle another. */
export function planFixes(
  object: KubeObject,
  findings: readonly Finding[],
  original: Editable,
  evaluate: (object: KubeObject) => readonly Finding[],
): Plan {
  const piece = new Workpiece(object, original);
  const mended: Finding[] = [];
  const tried = new Set<string>();
  let left = findings;
  while (mended.length < MOST_FIXES) {
    const next = left.find(
      ({ fix }) => fix && !tried.has(JSON.stringify(fix)) && fix.every((edit) => piece.allows(edit)),
    );
    if (!next?.fix) break;
    tried.add(JSON.stringify(next.fix));
    for (const edit of next.fix) piece.apply(edit);
    mended.push(next);
    left = evaluate(piece.object);
  }
  return { object: piece.object, changes: [...piece.changes.values()], mended, left };
}
