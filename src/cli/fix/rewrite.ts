import { isDeepStrictEqual } from 'node:util';
import { fieldOf, type Finding, type Path } from '../../model/finding.js';
import { isRecord, valueAt } from '../../model/object.js';
import { byStart, spliced, YamlEditor, type Splice } from '../../yaml/edit.js';
import { parseYaml } from '../../yaml/parse.js';
import type { Document } from '../input/documents.js';
import type { Manifest } from '../input/manifests.js';
import type { Review, Reviewed } from '../review.js';
import { planFixes, type KeyChange, type Plan } from './plan.js';

export interface Rewrite {
  /** With offsets in the whole file, in order. */
  readonly splices: Splice[];
  readonly mended: Finding[];
  readonly left: Finding[];
}

interface Planned extends Reviewed {
  readonly plan: Plan;
  readonly splices: readonly Splice[];
}

function splicesFor(changes: readonly KeyChange[], base: Path, editor: YamlEditor): Splice[] {
  const splices: Splice[] = [];
  const additions = new Map<string, { parent: Path; entries: [string, string][] }>();
  for (const { path: relative, name, value, remove } of changes) {
    const path = [...base, ...relative];
    if (editor.has(path)) {
      if (remove) splices.push(editor.remove(path));
      if (name !== undefined) splices.push(editor.rename(path, name));
      if (value !== undefined) splices.push(editor.set(path, value));
    } else if (value !== undefined) {
      const parent = path.slice(0, -1);
      const addition = additions.get(fieldOf(parent)) ?? { parent, entries: [] };
      addition.entries.push([name ?? String(path.at(-1)), value]);
      additions.set(fieldOf(parent), addition);
    }
  }
  return [...splices, ...[...additions.values()].map(({ parent, entries }) => editor.add(parent, entries))];
}

function planFor({ manifest, verdict }: Reviewed, document: Document, review: Review): Planned | undefined {
  const { object, index, path: base, source } = manifest;
  const root = verdict.findings.some(({ fix }) => fix) ? document.tree(index) : undefined;
  if (!root) return undefined;
  const editor = new YamlEditor(document.text, root);
  const original = {
    allows: (path: Path) => editor.allows([...base, ...path]),
    textAt: (path: Path) => editor.textAt([...base, ...path]),
  };
  const plan = planFixes(object, verdict.findings, original, (edited) => review.evaluate(edited, source).findings);
  return { manifest, verdict, plan, splices: splicesFor(plan.changes, base, editor) };
}

/** A map that lost its last key reads as null, and the items of a typed list have no kind in the text. */
function essence(value: unknown, top = true): unknown {
  if (!isRecord(value)) return value ?? {};
  const entries = Object.entries(value).filter(([key]) => !top || (key !== 'kind' && key !== 'apiVersion'));
  return Object.fromEntries(entries.map(([key, item]) => [key, essence(item, false)]));
}

/** The fixes of one document's objects. If the edited text does not read as planned, the document is left alone. */
export function rewriteDocument(document: Document, objects: readonly Reviewed[], review: Review): Rewrite {
  const planned = new Map(objects.map((reviewed) => [reviewed, planFor(reviewed, document, review)]));
  const plans = [...planned.values()].filter((item) => item !== undefined);
  const splices = plans.flatMap((item) => item.splices).sort(byStart);
  const values = splices.length > 0 ? parseYaml(spliced(document.text, splices)) : [];
  const readsAs = ({ index, path }: Manifest, { object }: Plan): boolean =>
    isDeepStrictEqual(essence(valueAt(values, [index, ...path])), essence(object));
  if (splices.length === 0 || !plans.every(({ manifest, plan }) => readsAs(manifest, plan))) {
    return { splices: [], mended: [], left: objects.flatMap(({ verdict }) => verdict.findings) };
  }
  return {
    splices: splices.map(({ start, end, text }) => ({
      start: start + document.start,
      end: end + document.start,
      text,
    })),
    mended: plans.flatMap(({ plan }) => plan.mended),
    left: [...planned].flatMap(([{ verdict }, item]) => item?.plan.left ?? verdict.findings),
  };
}
