import type { Problem, Report, Severity } from '../model/finding.js';
import { slice, type Located } from '../model/located.js';
import { quote, series } from '../model/text.js';
import { isSafeToShow } from './secrets.js';

export type Span = readonly [start: number, end: number];

export type Place = Pick<Problem, 'path' | 'span' | 'cause' | 'sensitive'>;

/** A cloud-config file, wherever it is carried. */
export interface Source extends Located {
  /** It comes from a Secret, so none of its values is shown. */
  readonly confidential: boolean;
}

/** Any neighbouring line may hold a credential, so no place in a cloud-config gets a source frame. */
export const placeIn = (source: Source, span: Span, cause: string): Place => ({
  ...slice(source, ...span).at,
  cause,
  sensitive: true,
});

export function lineAt({ text }: Source, offset: number): { number: number; text: string } {
  const number = text.slice(0, offset).split('\n').length;
  return { number, text: text.split('\n')[number - 1] ?? '' };
}

/** A key with the value that its reader ends up with. */
export interface Setting {
  readonly key: string;
  readonly value: string;
  /** The key for a message, with its value where that is safe to show. */
  readonly label: string;
  readonly at: Place;
}

export function settingIn(source: Source, span: Span, key: string, value: string | undefined): Setting {
  const shown = value !== undefined && isSafeToShow(key, value) ? `${key} ${quote(value)}` : key;
  return { key, value: value ?? '', label: source.confidential ? key : shown, at: placeIn(source, span, shown) };
}

interface Choice {
  readonly values: readonly string[];
  readonly anyCase?: boolean;
  readonly severity: Severity;
  /** Completes "… is not a, b or c, so …". */
  readonly otherwise: string;
}

/** Reports a value outside a closed set. An empty value stands for the default. */
export function checkChoice(setting: Setting | undefined, choice: Choice, report: Report): void {
  if (!setting?.value || choice.values.includes(setting.value)) return;
  const sameLetters = choice.values.find((value) => value.toLowerCase() === setting.value.toLowerCase());
  if (sameLetters && choice.anyCase) return;
  report({
    ...setting.at,
    severity: choice.severity,
    effect: choice.severity === 'error' ? 'refused' : 'ignored',
    message: `${setting.label} is not ${series(choice.values, 'or')}, so ${choice.otherwise}.`,
    remedy: sameLetters
      ? `Write ${sameLetters}: letter case matters here.`
      : `Use a supported value, or remove ${setting.key}.`,
  });
}
