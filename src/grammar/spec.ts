import type { Family } from './address.js';

interface Common {
  /** The controller trims the value first. */
  trim?: boolean;
  /** The controller takes an empty value for an absent one. */
  emptyIsUnset?: boolean;
  /** Words for what is accepted, where the generated ones would not do. */
  expected?: string;
}

/** How a value is read, as catalogs state it. */
export type Grammar = Common &
  (
    | {
        type: 'string';
        pattern?: string;
        /** The pattern is a user's, so it runs on RE2. */
        linear?: boolean;
        minLength?: number;
        maxLength?: number;
      }
    | { type: 'enum'; values: string[]; anyCase?: boolean }
    | { type: 'bool'; spelling?: 'go' | 'exact' | 'any-case' }
    | { type: 'integer'; min?: number; max?: number; bits?: number }
    | { type: 'duration'; min?: number; max?: number }
    | { type: 'ip'; family?: Family }
    | { type: 'cidr'; family?: Family; hostBits?: boolean }
    | {
        type: 'list';
        item?: Grammar;
        separator?: string;
        trimItems?: boolean;
        dropEmpty?: boolean;
        minItems?: number;
        maxItems?: number;
      }
    | { type: 'any-of'; options: Grammar[] }
    | { type: 'json' }
    | { type: 'custom'; name: string }
  );

export interface Fault {
  /** The value, or the item of it, that is at fault. */
  readonly text: string;
  /** Completes "… is not": `a whole number from 5 to 300`. */
  readonly expected: string;
}

export class Invalid {
  constructor(readonly faults: readonly Fault[]) {}
}

export const invalid = (text: string, expected: string): Invalid => new Invalid([{ text, expected }]);

export interface Parser {
  readonly expected: string;
  /** The value, an `Invalid`, or undefined when the text counts as absent. */
  parse(text: string): unknown;
}

/** Parsers particular to one provider, by the name that its catalogs use. */
export type CustomParsers = Readonly<Record<string, Parser>>;
