import { constructFromEvents, YAMLException, type Event } from 'js-yaml';
import { figure } from '../model/text.js';
import { DEEPEST_NESTING, eventsOf, MOST_REPARSED } from './events.js';
import { MOST_EXPANDED_VALUES, schemaFor } from './schema.js';

/** Text that does not parse. The message never quotes the text. */
export class SyntaxFault {
  constructor(
    readonly message: string,
    readonly offset: number,
  ) {}
}

export interface YamlLimits {
  /** What aliases may expand to. */
  readonly values: number;
  /** The characters that may be parsed again for lines that lack indentation. */
  readonly reparsed: number;
}

const FILE_LIMITS: YamlLimits = { values: MOST_EXPANDED_VALUES, reparsed: MOST_REPARSED };

/** Aliases share values, so a small text can stand for a huge or endless one. */
function expandsTooFar(root: unknown, budget: number): boolean {
  const exceeds = (value: unknown, depth: number): boolean =>
    --budget < 0 ||
    depth > DEEPEST_NESTING ||
    (typeof value === 'object' && value !== null && Object.values(value).some((child) => exceeds(child, depth + 1)));
  return exceeds(root, 0);
}

/** What comes along when text is copied from a page. The parser stumbles a line or two later, and names another cause. */
const PASTED: readonly [RegExp, string][] = [
  [/^```/m, 'this line is a Markdown code fence; remove it'],
  [/(?:^ *|:)[\u00a0\u2000-\u200b\u3000]/m, 'this is a no-break or other special space; use a plain one'],
  [/^[ \t]*\/[/*]/m, 'neither JSON nor YAML has // or /* comments; remove it'],
];

function pastedFault(text: string, stumble: number): SyntaxFault | undefined {
  const start = [1, 2, 3].reduce((from) => text.lastIndexOf('\n', from - 1), stumble) + 1;
  const lines = text.slice(start, text.indexOf('\n', stumble) + 1 || undefined);
  for (const [pattern, message] of PASTED) {
    const offset = lines.search(pattern);
    if (offset >= 0) return new SyntaxFault(message, start + offset);
  }
  return undefined;
}

export interface Parsed {
  readonly documents: unknown[] | SyntaxFault;
  /** With these, `parseTrees` need not parse the text again. */
  readonly events?: Event[];
}

/** The documents of a YAML or JSON text, read as kubectl reads them. Of a repeated key, the last wins. */
export function readYaml(text: string, { values, reparsed } = FILE_LIMITS): Parsed {
  try {
    const schema = schemaFor(text, values);
    const events = eventsOf(text, reparsed);
    const documents = constructFromEvents(events, { source: text, schema, json: true });
    if (text.includes('&') && text.includes('*') && expandsTooFar(documents, values)) {
      const message = `aliases expand to over ${figure(values)} values or ${DEEPEST_NESTING} levels`;
      return { documents: new SyntaxFault(message, text.indexOf('*')) };
    }
    return { documents, events };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // A password that starts with `*` or `!` is quoted back as an alias or a tag.
    const reason = error.reason.replace(/ ?(?:["!].*|: .*)$/s, '');
    const offset = error.mark?.position ?? 0;
    return { documents: pastedFault(text, offset) ?? new SyntaxFault(reason, offset) };
  }
}

export const parseYaml = (text: string, limits?: YamlLimits): Parsed['documents'] => readYaml(text, limits).documents;
