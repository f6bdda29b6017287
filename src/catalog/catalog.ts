import { compileGrammar } from '../grammar/compile.js';
import type { CustomParsers, Parser } from '../grammar/spec.js';
import { atLeast } from '../model/version.js';
import type { Catalog, Entry, Reading } from './schema.js';

export interface CompiledReading extends Reading {
  readonly parser: Parser;
  readonly cloudParser: Parser | undefined;
  readonly documentedParser: Parser | undefined;
}

/** A catalog entry, matched to one annotation key. */
export interface Match {
  /** The key less the catalog's prefix, as rules name it: `listener-attributes.TCP-80`. */
  readonly name: string;
  /** The entry's name in the catalog: `listener-attributes.<protocol>-<port>`. */
  readonly template: string;
  readonly params: Readonly<Record<string, string>>;
  readonly entry: Entry;
  /** The variants, then the entry's own reading. */
  readonly readings: readonly CompiledReading[];
}

const PLACEHOLDER = /<(\w+)>/g;

export const fullKey = (catalog: Catalog, name: string): string => (name.includes('/') ? name : catalog.prefix + name);

export const appliesToVersion = ({ since, until }: Reading, version: string | undefined): boolean =>
  (since === undefined || atLeast(version, since)) && (until === undefined || !atLeast(version, until));

export const appliesToKind = ({ lbKinds }: Reading, lbKind: string): boolean => lbKinds?.includes(lbKind) ?? true;

/** One controller's annotations. Grammars are compiled when a key is first met. */
export class ControllerCatalog {
  /** Full key, placeholders and all, to the entry's name. */
  readonly templates = new Map<string, string>();
  readonly #patterns: [RegExp, string][] = [];

  constructor(
    readonly data: Catalog,
    readonly provider: string,
    private readonly custom: CustomParsers,
  ) {
    for (const template of Object.keys(data.annotations)) {
      const key = fullKey(data, template);
      this.templates.set(key, template);
      if (key.includes('<')) this.#patterns.push([this.#patternOf(key), template]);
    }
  }

  match(key: string): Match | undefined {
    const exact = this.templates.get(key);
    if (exact !== undefined) return this.describe(exact);
    for (const [pattern, template] of this.#patterns) {
      const params = pattern.exec(key)?.groups;
      if (params) return this.describe(template, params);
    }
    return undefined;
  }

  describe(template: string, params: Match['params'] = {}): Match | undefined {
    const entry = this.data.annotations[template];
    if (!entry) return undefined;
    const variants = (entry.variants ?? []).map((variant) => ({
      ...entry,
      lbKinds: undefined,
      since: undefined,
      until: undefined,
      ...variant,
    }));
    return {
      name: template.replace(PLACEHOLDER, (whole, name: string) => params[name] ?? whole),
      template,
      params,
      entry,
      readings: [...variants, entry].map((reading) => this.#compile(reading)),
    };
  }

  #compile(reading: Reading): CompiledReading {
    return {
      ...reading,
      parser: compileGrammar(reading.value, this.custom),
      cloudParser: reading.cloud && compileGrammar(reading.cloud.value, this.custom),
      documentedParser: reading.documented && compileGrammar(reading.documented.value, this.custom),
    };
  }

  #patternOf(key: string): RegExp {
    const source = key
      .replaceAll('.', '\\.')
      .replace(PLACEHOLDER, (_, name: string) => `(?<${name}>${this.data.placeholders?.[name] ?? '[1-9]\\d*'})`);
    return new RegExp(`^${source}$`, 'u');
  }
}
