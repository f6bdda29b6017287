import type { CompiledReading } from '../../catalog/catalog.js';
import { meantSwitch } from '../../grammar/intent.js';
import { Invalid, type Fault } from '../../grammar/spec.js';
import type { Problem, Report, Rule } from '../../model/finding.js';
import { annotationPath } from '../../model/object.js';
import { capitalise, nearest, quote } from '../../model/text.js';
import { shortKey, type Annotation, type LoadBalancer } from '../load-balancer.js';
import { safeToWrite } from '../mending.js';
import type { Provider } from '../provider.js';
import { losesPrivacy, NOT_PRIVATE, unreadAnnotations } from '../unread.js';

type Outcome = Pick<Problem, 'severity' | 'effect'> & { readonly sentence: string };

const CONSEQUENCES = {
  rejected: 'fails on it at every sync, so the load balancer is not created or updated',
  ignored: 'silently acts as if the annotation were absent',
  defaulted: 'silently uses its default',
};

function controllerOutcome(annotation: Annotation, reading: CompiledReading, lb: LoadBalancer): Outcome {
  const sentence = `${capitalise(lb.controller.name)} ${reading.consequence ?? CONSEQUENCES[reading.onInvalid]}.`;
  if (reading.onInvalid === 'rejected') return { severity: 'error', effect: 'refused', sentence };
  if (losesPrivacy(annotation, lb)) return { severity: 'error', effect: 'exposed', sentence: sentence + NOT_PRIVATE };
  const { security } = annotation.match.entry;
  const meantOff = annotation.text === '' || meantSwitch(annotation.text) === false;
  const dropsProtection = (security === 'tls' || security === 'source-ranges') && !meantOff;
  return { severity: dropsProtection ? 'error' : 'warning', effect: 'ignored', sentence };
}

/** The accepted value that the author plainly meant. */
function intended({ text }: Annotation, { value, parser }: CompiledReading): string | undefined {
  const meant = meantSwitch(text);
  const guesses = [
    value.type === 'enum' ? nearest(text.trim(), value.values, 2) : undefined,
    text.trim(),
    value.type === 'list'
      ? text
          .split(',')
          .map((item) => item.trim())
          .filter(Boolean)
          .join(',')
      : undefined,
    meant === undefined ? undefined : String(meant),
  ];
  return guesses.find((guess) => guess && guess !== text && !(parser.parse(guess) instanceof Invalid));
}

/** Mending a value that the controller passed over would change a live load balancer, so only refused ones count. */
function fixes(lb: LoadBalancer): ReadonlyMap<string, string> {
  const guesses = new Map<Annotation, string>();
  for (const annotation of lb.annotations) {
    const { reading, value, match } = annotation;
    if (!(value instanceof Invalid) || reading?.onInvalid !== 'rejected' || match.entry.security) continue;
    const guess = lb.derive(unreadAnnotations).has(annotation) ? undefined : intended(annotation, reading);
    if (guess !== undefined) guesses.set(annotation, guess);
  }
  return safeToWrite(lb, guesses);
}

function reportFaults(
  annotation: Annotation,
  faults: readonly Fault[],
  outcome: Outcome,
  report: Report,
  guess?: string,
  fixable = false,
): void {
  const path = annotationPath(annotation.key);
  const fix = fixable && guess !== undefined ? [{ path, set: guess }] : undefined;
  for (const { text, expected } of faults) {
    const subject = text === annotation.text ? quote(text) : `the item ${quote(text)}`;
    report({
      severity: outcome.severity,
      effect: outcome.effect,
      path,
      cause: text,
      message: `${shortKey(annotation.key)}: ${subject} is not ${expected}. ${outcome.sentence}`,
      remedy: guess === undefined ? `Write ${expected}.` : `Write ${quote(guess)}.`,
      fix,
    });
  }
}

function checkLimits(annotation: Annotation, reading: CompiledReading, lb: LoadBalancer, report: Report): void {
  const cloud = reading.cloudParser?.parse(annotation.text);
  if (cloud instanceof Invalid) {
    const sentence = `${capitalise(lb.controller.name)} passes it on, and ${lb.provider.name} refuses it.`;
    reportFaults(annotation, cloud.faults, { severity: 'error', effect: 'refused-by-cloud', sentence }, report);
    return;
  }
  const documented = reading.documentedParser?.parse(annotation.text);
  if (documented instanceof Invalid) {
    const sentence = `That is the documented form; ${lb.controller.name} does not check it, and ${lb.provider.name} may refuse it.`;
    reportFaults(annotation, documented.faults, { severity: 'warning', sentence }, report);
  }
}

export const invalidValue = (provider: Provider): Rule<LoadBalancer> => ({
  id: `${provider.id}/invalid-value`,
  summary:
    "A value that the owner's parser or the cloud does not accept. An error if it is refused, or if passing over it drops privacy, TLS or source ranges.",
  source: "each annotation's source, in the owner's catalog",
  check(lb, report) {
    const unread = lb.derive(unreadAnnotations);
    for (const annotation of lb.annotations) {
      const { reading, value } = annotation;
      if (!reading || value === undefined || unread.has(annotation)) continue;
      if (value instanceof Invalid) {
        const outcome = controllerOutcome(annotation, reading, lb);
        const fixable = lb.derive(fixes).has(annotation.key);
        reportFaults(annotation, value.faults, outcome, report, intended(annotation, reading), fixable);
      } else {
        checkLimits(annotation, reading, lb, report);
      }
    }
  },
});
