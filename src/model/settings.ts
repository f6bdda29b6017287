import type * as z from 'zod';

/** The part of zod that a setting may use. It is passed in, so that zod loads only with a config file. */
export type SchemaKit = Pick<typeof z, 'array' | 'boolean' | 'enum' | 'int' | 'record' | 'strictObject' | 'string'>;

/** A controller's own setting that changes our verdicts. Users state it in the config. */
export interface Setting<Value> {
  readonly summary: string;
  readonly fallback: Value;
  schema(kit: SchemaKit): z.ZodType<Value>;
}

export type SettingsOf<Settings> = { readonly [Name in keyof Settings]-?: Setting<Settings[Name]> };

export const flag = (fallback: boolean, summary: string): Setting<boolean> => ({
  summary,
  fallback,
  schema: (kit) => kit.boolean(),
});

/** A flag whose state is unknown unless the config gives it. */
export const optionalFlag = (summary: string): Setting<boolean | undefined> => ({
  summary,
  fallback: undefined,
  schema: (kit) => kit.boolean(),
});

export const text = <Fallback extends string | undefined>(
  fallback: Fallback,
  summary: string,
): Setting<string | Fallback> => ({ summary, fallback, schema: (kit) => kit.string() });

export const choice = <const Choice extends string>(
  choices: readonly [fallback: Choice, ...others: Choice[]],
  summary: string,
): Setting<Choice> => ({ summary, fallback: choices[0], schema: (kit) => kit.enum(choices) });
