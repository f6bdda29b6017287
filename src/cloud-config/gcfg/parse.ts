import type { Span } from '../setting.js';

export interface Entry {
  readonly name: string;
  readonly span: Span;
  /** Without its quotes and escapes. Absent when the line has no `=`. */
  readonly value?: string;
  /** The value as typed, up to any comment. */
  readonly raw: string;
  /** The comment that ends the line, with the space before it. */
  readonly trailer: string;
}

export interface Section {
  readonly name: string;
  readonly subsection: string;
  readonly span: Span;
  readonly entries: readonly Entry[];
}

export type SyntaxReason =
  | 'bom'
  | 'encoding'
  | 'header'
  | 'after-header'
  | 'no-section'
  | 'line-start'
  | 'key'
  | 'open-quote'
  | 'quoted-escape'
  | 'bare-backslash';

export interface SyntaxFault {
  readonly reason: SyntaxReason;
  readonly offset: number;
  /** Where the header or the key that holds the fault begins. */
  readonly start: number;
}

/** What gcfg has read when it reaches the end or, as it does not recover, its first fault. */
export interface GcfgFile {
  readonly sections: readonly Section[];
  readonly fault?: SyntaxFault;
}

type Read<T> = { readonly item: T; readonly end: number } | SyntaxFault;

const SPACE = /[ \t\r]*/y;
const NAME = /\p{L}[\p{L}\p{Nd}-]*/uy;
const TRAILER = /[ \t\r]*(?:[#;][^\n]*)?/y;
const ESCAPES: Readonly<Record<string, string>> = { '\\': '\\', '"': '"', n: '\n', t: '\t', '\n': '' };

function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

function endsLine(text: string, offset: number): boolean {
  return offset >= text.length || text[offset] === '\n';
}

function unquote(raw: string): string {
  return raw.replace(/\\([^])|"/g, (_, escaped?: string) => ESCAPES[escaped ?? ''] ?? '');
}

/** The offset past the quote that closes the one at `open`. A value allows more escapes than a subsection. */
function closeQuote(text: string, open: number, escapes: string, start: number): number | SyntaxFault {
  for (let at = open + 1; !endsLine(text, at); at++) {
    if (text[at] === '"') return at + 1;
    if (text[at] !== '\\') continue;
    if (!escapes.includes(text[at + 1] ?? '\n')) return { reason: 'quoted-escape', offset: at, start };
    at++;
  }
  return { reason: 'open-quote', offset: open, start };
}

/** Outside quotes a backslash may only join two lines or stand before a quote. */
function closeEscape(text: string, backslash: number, start: number): number | SyntaxFault {
  const next = backslash + (text[backslash + 1] === '\r' ? 2 : 1);
  return text[next] === '\n' || text[next] === '"' ? next + 1 : { reason: 'bare-backslash', offset: backslash, start };
}

/** Where a value ends, less its trailing space (scanner.go scanValString). */
function valueEnd(text: string, from: number, start: number): number | SyntaxFault {
  let end = from;
  for (let at = from; !endsLine(text, at) && text[at] !== '#' && text[at] !== ';'; at = skip(SPACE, text, end)) {
    let next: number | SyntaxFault = at + 1;
    if (text[at] === '"') next = closeQuote(text, at, '\\"nt', start);
    if (text[at] === '\\') next = closeEscape(text, at, start);
    if (typeof next !== 'number') return next;
    end = next;
  }
  return end;
}

function readEntry(text: string, start: number): Read<Entry> {
  const nameEnd = skip(NAME, text, start);
  const key = { name: text.slice(start, nameEnd), span: [start, nameEnd] as const };
  const equals = skip(SPACE, text, nameEnd);
  if (text[equals] !== '=') {
    const end = skip(TRAILER, text, nameEnd);
    if (!endsLine(text, end)) return { reason: 'key', offset: equals, start };
    return { item: { ...key, raw: '', trailer: text.slice(nameEnd, end) }, end };
  }
  const from = skip(SPACE, text, equals + 1);
  const to = valueEnd(text, from, start);
  if (typeof to !== 'number') return to;
  const raw = text.slice(from, to).replaceAll('\r', '');
  const end = skip(TRAILER, text, to);
  return { item: { ...key, value: unquote(raw), raw, trailer: text.slice(to, end) }, end };
}

function readHeader(text: string, start: number): Read<Omit<Section, 'entries'>> {
  const nameStart = skip(SPACE, text, start + 1);
  const nameEnd = skip(NAME, text, nameStart);
  if (nameEnd === nameStart) return { reason: 'header', offset: nameStart, start };
  const open = skip(SPACE, text, nameEnd);
  const close = text[open] === '"' ? closeQuote(text, open, '\\"', start) : open;
  if (typeof close !== 'number') return { ...close, reason: 'header' };
  const bracket = skip(SPACE, text, close);
  if (text[bracket] !== ']' || close === open + 2) return { reason: 'header', offset: open, start };
  const end = skip(TRAILER, text, bracket + 1);
  if (!endsLine(text, end)) return { reason: 'after-header', offset: end, start };
  const name = text.slice(nameStart, nameEnd);
  return { item: { name, subsection: unquote(text.slice(open, close)), span: [start, bracket + 1] }, end };
}

/** Reads text as gopkg.in/gcfg.v1 v1.2.3 does (read.go ReadInto, which unlike ReadFileInto keeps a BOM). */
export function parseGcfg(text: string): GcfgFile {
  const sections: (Section & { entries: Entry[] })[] = [];
  const stop = (reason: SyntaxReason, offset: number): GcfgFile => ({
    sections,
    fault: { reason, offset, start: offset },
  });
  const badByte = text.search(/[\0\p{Cs}]/u);
  if (badByte >= 0) return stop('encoding', badByte);

  for (let at = skip(TRAILER, text, 0); at < text.length; at = skip(TRAILER, text, at)) {
    if (text[at] === '\n') {
      at++;
    } else if (text[at] === '[') {
      const header = readHeader(text, at);
      if ('reason' in header) return { sections, fault: header };
      sections.push({ ...header.item, entries: [] });
      at = header.end;
    } else {
      if (skip(NAME, text, at) === at) return stop(text[at] === '\uFEFF' ? 'bom' : 'line-start', at);
      const section = sections.at(-1);
      if (!section) return stop('no-section', at);
      const entry = readEntry(text, at);
      if ('reason' in entry) return { sections, fault: entry };
      section.entries.push(entry.item);
      at = entry.end;
    }
  }
  return { sections };
}
