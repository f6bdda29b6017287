import type * as z from 'zod';
import type { Path } from '../model/finding.js';
import { valueAt } from '../model/object.js';
import { didYouMean, quote, series } from '../model/text.js';

export interface Issue {
  readonly path: Path;
  readonly message: string;
}

/** zod's error map: its own words, but with the nearest known key or value. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys((issue.inst as z.ZodObject).shape);
    return issue.keys.map((key) => `unknown key ${quote(key)}.${didYouMean(key, known)}`).join('\n');
  }
  if (issue.code === 'invalid_type' && (issue.input ?? undefined) === undefined) return 'this key needs a value.';
  if (issue.code === 'invalid_key') return issue.issues[0]?.message;
  const { options, discriminator } = issue as { options?: unknown[]; discriminator?: string };
  const choices = (issue.code === 'invalid_value' ? issue.values : options)?.map(String);
  const given = discriminator === undefined ? issue.input : valueAt(issue.input, [discriminator]);
  if (!choices) return undefined;
  return `expected ${series(choices, 'or')}${typeof given === 'string' ? `, not ${quote(given)}.${didYouMean(given, choices)}` : '.'}`;
}

export function parseWith<Output>(schema: z.ZodType<Output>, value: unknown): { data: Output } | { issues: Issue[] } {
  const result = schema.safeParse(value, { error: explain, jitless: true });
  if (result.success) return { data: result.data };
  return {
    issues: result.error.issues.flatMap((issue) => {
      const path = issue.path as Path;
      if (issue.code !== 'unrecognized_keys') return [{ path, message: issue.message }];
      return issue.message.split('\n').map((message, index) => ({ path: [...path, issue.keys[index] ?? ''], message }));
    }),
  };
}
