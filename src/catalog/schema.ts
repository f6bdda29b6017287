import * as z from 'zod';
import type { Grammar } from '../grammar/spec.js';
import { VERSION } from '../model/version.js';

const NOT_A_VERSION = 'expected a version in quotes, such as "1.34" or "2.13.4"';

export const version = z.string(NOT_A_VERSION).regex(VERSION, NOT_A_VERSION);

const isPattern = (source: string): boolean => {
  try {
    return Boolean(new RegExp(source, 'u'));
  } catch {
    return false;
  }
};

// These are functions, since building a schema takes time that only a config with overlays needs to spend.
const pattern = () => z.string().refine(isPattern, 'expected a regular expression');
const family = () => z.enum(['IPv4', 'IPv6']).optional();
const number = () => z.number().optional();
const flag = () => z.boolean().optional();

const shaped = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({
    type: z.literal(type),
    trim: flag(),
    emptyIsUnset: flag(),
    expected: z.string().optional(),
    ...shape,
  });

const grammar: z.ZodType<Grammar> = z.lazy(() =>
  z.discriminatedUnion('type', [
    shaped('string', { pattern: pattern().optional(), minLength: number(), maxLength: number() }),
    shaped('enum', { values: z.array(z.string()).min(1), anyCase: flag() }),
    shaped('bool', { spelling: z.enum(['go', 'exact', 'any-case']).optional() }),
    shaped('integer', { min: number(), max: number(), bits: number() }),
    shaped('duration', { min: number(), max: number() }),
    shaped('ip', { family: family() }),
    shaped('cidr', { family: family(), hostBits: flag() }),
    shaped('list', {
      item: grammar.optional(),
      separator: z.string().min(1).optional(),
      trimItems: flag(),
      dropEmpty: flag(),
      minItems: number(),
      maxItems: number(),
    }),
    shaped('any-of', { options: z.array(grammar).min(2) }),
    shaped('json', {}),
    shaped('custom', { name: z.string() }),
  ]),
);

const limit = () => z.strictObject({ value: grammar, source: z.string() });

const reading = () =>
  z.strictObject({
    value: grammar.describe('What the controller itself parses.'),
    onInvalid: z
      .enum(['rejected', 'ignored', 'defaulted'])
      .describe(
        'What the controller does with any other value: it fails, acts as if the key were absent, or uses a default.',
      ),
    consequence: z.string().optional().describe('Words for that, as a clause: "treats it as false".'),
    cloud: limit().optional().describe("What the cloud's API accepts. Anything else is an error."),
    documented: limit().optional().describe('A limit that only documentation states. Anything else is a warning.'),
    lbKinds: z
      .array(z.string())
      .optional()
      .describe('The kinds of load balancer that it is read for; all, if left out.'),
    since: version.optional().describe('The first release that reads it so.'),
    until: version.optional().describe('The first release that no longer does.'),
  });

export const entry = () =>
  reading().extend({
    summary: z.string(),
    source: z.string().describe('owner/repo path/file.go Function'),
    variants: z
      .array(reading().partial())
      .optional()
      .describe('Other readings, for other kinds or releases. The first that applies wins, and inherits the rest.'),
    security: z.enum(['exposure', 'tls', 'source-ranges']).optional().describe('What a mistake in it puts at risk.'),
    deprecated: z
      .strictObject({ remedy: z.string(), renameTo: z.string().optional(), since: version.optional() })
      .optional()
      .describe('`renameTo` is a key that takes the same value to the same effect.'),
    written: flag().describe('The controller writes it, so an apply keeps it.'),
    unjudged: flag().describe('Never flagged, whatever its value.'),
    mistakes: z.array(z.string()).optional().describe('Keys that people invent for this one.'),
    examples: z.array(z.string()).optional().describe('Valid values.'),
  });

export const catalogSchema = () =>
  z.strictObject({
    controller: z.string(),
    upstream: z.strictObject({
      repository: z.string(),
      commit: z.string().optional(),
      version: version.optional(),
      /** Where scripts/missing-keys.ts looks. */
      keys: z
        .strictObject({
          /** Globs; all Go files, if left out. */
          files: z.array(z.string()).optional(),
          /** Captures the name of a key that the source spells without its domain. */
          suffixes: pattern().optional(),
          /** Strings under the same prefixes that are not Service annotations: labels, classes, finalizers. */
          others: z.array(pattern()).optional(),
        })
        .optional(),
    }),
    /** Stands before every name in `annotations` that has no slash. */
    prefix: z.string(),
    /** Key prefixes that nothing else uses, so that an unknown key under one is a mistake. */
    ownPrefixes: z.array(z.string()),
    /** Patterns for the `<name>` parts of keys, besides `<port>`. */
    placeholders: z.record(z.string(), pattern()).optional(),
    annotations: z.record(z.string(), entry()),
  });

export type Reading = z.infer<ReturnType<typeof reading>>;
export type Entry = z.infer<ReturnType<typeof entry>>;
export type Catalog = z.infer<ReturnType<typeof catalogSchema>>;
