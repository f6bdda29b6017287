import { linearPattern } from '../model/re2.js';
import { figure, series } from '../model/text.js';
import { hasHostBits, parseAddress, parseCidr } from './address.js';
import { parseBool, parseDuration, parseInteger } from './go.js';
import { Invalid, invalid, type CustomParsers, type Fault, type Grammar, type Parser } from './spec.js';

type Of<Type> = Extract<Grammar, { type: Type }>;
type Bounds = Pick<Of<'integer'>, 'min' | 'max'>;

const MOST_FAULTS = 10;

function scalar(grammar: Grammar, words: string, read: (text: string) => unknown): Parser {
  const expected = grammar.expected ?? words;
  return { expected, parse: (text) => read(text) ?? invalid(text, expected) };
}

function range({ min, max }: Bounds, unit = ''): string {
  if (min !== undefined && max !== undefined) return ` from ${figure(min)} to ${figure(max)}${unit}`;
  if (min !== undefined) return ` of at least ${figure(min)}${unit}`;
  return max === undefined ? '' : ` of at most ${figure(max)}${unit}`;
}

const within = (value: number | undefined, { min = -Infinity, max = Infinity }: Bounds): number | undefined =>
  value !== undefined && value >= min && value <= max ? value : undefined;

function string(grammar: Of<'string'>): Parser {
  const { pattern: source, linear } = grammar;
  const pattern = source === undefined ? undefined : linear ? linearPattern(source) : new RegExp(source, 'u');
  const bounds = { min: grammar.minLength, max: grammar.maxLength };
  const words = `text${range(bounds, ' characters')}${source ? ` that matches ${source}` : ''}`;
  return scalar(grammar, words, (text) =>
    within(text.length, bounds) !== undefined && (pattern?.test(text) ?? true) ? text : undefined,
  );
}

function enumeration(grammar: Of<'enum'>): Parser {
  const fold = (text: string): string => (grammar.anyCase ? text.toLowerCase() : text);
  const values = new Map(grammar.values.map((value) => [fold(value), value]));
  const words = series(
    grammar.values.map((value) => JSON.stringify(value)),
    'or',
  );
  return scalar(grammar, words, (text) => values.get(fold(text)));
}

function bool(grammar: Of<'bool'>): Parser {
  const exact = (text: string): boolean | undefined =>
    text === 'true' || text === 'false' ? text === 'true' : undefined;
  const spellings = { go: parseBool, exact, 'any-case': (text: string) => exact(text.toLowerCase()) };
  const { spelling = 'go' } = grammar;
  return scalar(grammar, `${spelling === 'exact' ? 'exactly ' : ''}"true" or "false"`, spellings[spelling]);
}

function cidr(grammar: Of<'cidr'>): Parser {
  const { family, hostBits = true } = grammar;
  return scalar(
    grammar,
    `${family ? `an ${family}` : 'a'} CIDR range${hostBits ? '' : ' with no host bits'}`,
    (text) => {
      const parsed = parseCidr(text);
      if (!parsed || (family && parsed.family !== family)) return undefined;
      return hostBits || !hasHostBits(parsed) ? text : undefined;
    },
  );
}

function list(grammar: Of<'list'>, custom: CustomParsers): Parser {
  const { separator = ',', trimItems = false, dropEmpty = false } = grammar;
  const item = grammar.item && compileGrammar(grammar.item, custom);
  const bounds = { min: grammar.minItems, max: grammar.maxItems };
  const separated = separator === ' ' ? 'space' : separator === ',' ? 'comma' : JSON.stringify(separator);
  const spaces = trimItems || separator === ' ' ? '' : ' with no spaces';
  const expected =
    grammar.expected ??
    `a ${separated}-separated list${range(bounds, ' items')}${spaces}${item ? `, each ${item.expected}` : ''}`;
  return {
    expected,
    parse(text) {
      const values: unknown[] = [];
      const faults: Fault[] = [];
      for (const part of text.split(separator)) {
        const itemText = trimItems ? part.trim() : part;
        if (dropEmpty && itemText === '') continue;
        const value = item ? item.parse(itemText) : itemText;
        if (!(value instanceof Invalid)) values.push(value);
        else if (faults.push(...value.faults) >= MOST_FAULTS) break;
      }
      if (faults.length > 0) return new Invalid(faults);
      return within(values.length, bounds) === undefined ? invalid(text, expected) : values;
    },
  };
}

function anyOf(grammar: Of<'any-of'>, custom: CustomParsers): Parser {
  const options = grammar.options.map((option) => compileGrammar(option, custom));
  return scalar(grammar, options.map((option) => option.expected).join(', or '), (text) => {
    for (const option of options) {
      const value = option.parse(text);
      if (!(value instanceof Invalid)) return value;
    }
    return undefined;
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return undefined;
  }
}

function bare(grammar: Grammar, custom: CustomParsers): Parser {
  switch (grammar.type) {
    case 'string':
      return string(grammar);
    case 'enum':
      return enumeration(grammar);
    case 'bool':
      return bool(grammar);
    case 'integer':
      return scalar(grammar, `a whole number${range(grammar)}`, (text) =>
        within(parseInteger(text, grammar.bits), grammar),
      );
    case 'duration':
      return scalar(grammar, `a duration with a unit (such as 15s)${range(grammar, ' seconds')}`, (text) =>
        within(parseDuration(text), grammar),
      );
    case 'ip':
      return scalar(grammar, `an ${grammar.family ?? 'IP'} address`, (text) => {
        const family = parseAddress(text)?.family;
        return family && family === (grammar.family ?? family) ? text : undefined;
      });
    case 'cidr':
      return cidr(grammar);
    case 'list':
      return list(grammar, custom);
    case 'any-of':
      return anyOf(grammar, custom);
    case 'json':
      return scalar(grammar, 'JSON', parseJson);
    case 'custom': {
      const parser = custom[grammar.name];
      if (!parser) throw new Error(`no grammar is named ${grammar.name}`);
      return parser;
    }
  }
}

export function compileGrammar(grammar: Grammar, custom: CustomParsers = {}): Parser {
  const parser = bare(grammar, custom);
  if (!grammar.trim && !grammar.emptyIsUnset) return parser;
  return {
    expected: parser.expected,
    parse(raw) {
      const text = grammar.trim ? raw.trim() : raw;
      return grammar.emptyIsUnset && text === '' ? undefined : parser.parse(text);
    },
  };
}
