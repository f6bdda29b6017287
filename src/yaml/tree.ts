import { COLLECTION_STYLE, EVENT_ID, SCALAR_STYLE, getScalarValue, type Event, type ScalarEvent } from 'js-yaml';
import type { Path } from '../model/finding.js';
import { eventsOf } from './events.js';

export interface Pair {
  readonly name: string;
  readonly key: YamlNode;
  readonly value: YamlNode;
}

/** A value with its place in the text. Offsets of a quoted scalar include the quotes. */
export interface YamlNode {
  readonly start: number;
  readonly scalar?: ScalarEvent;
  /** Of a scalar or an alias. */
  readonly end?: number;
  readonly flow?: boolean;
  readonly pairs?: Pair[];
  readonly items?: YamlNode[];
  /** What an alias stands for. */
  readonly target?: YamlNode | undefined;
  readonly anchored?: boolean;
}

export interface Place {
  /** The deepest node on the path that exists. */
  readonly node: YamlNode;
  readonly pair: Pair | undefined;
  readonly parent: YamlNode | undefined;
  /** The whole path exists. */
  readonly found: boolean;
  /** The path runs through an alias or an anchor, so an edit here would show elsewhere too. */
  readonly shared: boolean;
}

export const isQuoted = ({ style }: ScalarEvent): boolean =>
  style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED;

function eventsIfAny(text: string): Event[] {
  try {
    return eventsOf(text);
  } catch {
    return [];
  }
}

/** The documents of a text; none if it does not parse. */
export function parseTrees(text: string, events = eventsIfAny(text)): YamlNode[] {
  const anchors = new Map<string, YamlNode>();
  let next = 0;

  /** The next node, or undefined at the end of the collection that is open. */
  function read(): YamlNode | undefined {
    const event = events[next++];
    if (!event || event.type === EVENT_ID.POP) return undefined;
    if (event.type === EVENT_ID.DOCUMENT) return items()[0];
    const anchor = text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS)
      return { start: event.anchorStart - 1, end: event.anchorEnd, target: anchors.get(anchor) };
    const anchored = anchor !== '';
    let node: YamlNode;
    if (event.type === EVENT_ID.SCALAR) {
      const quote = isQuoted(event) ? 1 : 0;
      node = { start: event.valueStart - quote, end: event.valueEnd + quote, scalar: event, anchored };
    } else {
      const { start } = event;
      const flow = event.style === COLLECTION_STYLE.FLOW;
      node =
        event.type === EVENT_ID.MAPPING
          ? { start, flow, anchored, pairs: pairs() }
          : { start, flow, anchored, items: items() };
    }
    if (anchored) anchors.set(anchor, node);
    return node;
  }

  function items(): YamlNode[] {
    const nodes: YamlNode[] = [];
    for (let node = read(); node; node = read()) nodes.push(node);
    return nodes;
  }

  function pairs(): Pair[] {
    const found: Pair[] = [];
    for (let key = read(); key; key = read()) {
      const value = read();
      const { scalar } = key.target ?? key;
      if (value) found.push({ name: scalar ? getScalarValue(text, scalar) : '', key, value });
    }
    return found;
  }

  return items();
}

const pairIndexes = new WeakMap<YamlNode, Map<string, Pair>>();

function ownPair(mapping: YamlNode, name: string): Pair | undefined {
  let index = pairIndexes.get(mapping);
  if (!index) pairIndexes.set(mapping, (index = new Map(mapping.pairs?.map((pair) => [pair.name, pair]))));
  return index.get(name);
}

function mergedPair(mapping: YamlNode, name: string): Pair | undefined {
  const merge = ownPair(mapping, '<<')?.value;
  for (const item of merge?.items ?? (merge ? [merge] : [])) {
    const source = item.target ?? item;
    const pair = ownPair(source, name) ?? mergedPair(source, name);
    if (pair) return pair;
  }
  return undefined;
}

export function findPlace(root: YamlNode, path: Path): Place {
  let place: Place = { node: root, pair: undefined, parent: undefined, found: true, shared: false };
  for (const segment of path) {
    const parent = place.node.target ?? place.node;
    const own = ownPair(parent, String(segment));
    const pair = own ?? mergedPair(parent, String(segment));
    const node = pair?.value ?? parent.items?.[Number(segment)];
    if (!node) return { ...place, found: false };
    const shared = place.shared || pair !== own || Boolean(node.anchored) || Boolean(node.target);
    place = { node, pair, parent, found: true, shared };
  }
  return place;
}

/** Where an offset inside a string value lies in the text. Undefined for folded or escaped text. */
function offsetInScalar(text: string, scalar: ScalarEvent, offset: number): number | undefined {
  const value = getScalarValue(text, scalar);
  if (scalar.style !== SCALAR_STYLE.LITERAL_BLOCK) {
    return text.slice(scalar.valueStart, scalar.valueEnd) === value ? scalar.valueStart + offset : undefined;
  }
  const lines = value.slice(0, offset).split('\n');
  let lineStart = scalar.valueStart;
  for (let line = 1; line < lines.length; line++) lineStart = text.indexOf('\n', lineStart) + 1 || text.length;
  return Math.min(lineStart + scalar.indent + (lines.at(-1)?.length ?? 0), scalar.valueEnd);
}

/** The offset to show for a path: its key, or the exact spot when `inside` is an offset in its string value. */
export function offsetOf(text: string, root: YamlNode, path: Path, inside?: number): number {
  const { node, pair, found } = findPlace(root, path);
  const { scalar } = node.target ?? node;
  const exact = found && scalar && inside !== undefined ? offsetInScalar(text, scalar, inside) : undefined;
  return Math.max(0, exact ?? (pair?.key ?? node).start);
}
