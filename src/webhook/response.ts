import { fieldOf, type Finding, type WaivedFinding } from '../model/finding.js';
import { qualifiedName, type Resource } from '../model/object.js';
import { clip, count, printable, quote } from '../model/text.js';

export interface Status {
  readonly status: 'Failure';
  readonly code: 422;
  readonly reason: 'Invalid';
  readonly message: string;
  readonly details: { kind: string; name: string; causes: { reason: string; field: string; message: string }[] };
}

export interface AdmissionResponse {
  readonly uid: string;
  readonly allowed: boolean;
  readonly status?: Status | undefined;
  readonly warnings?: string[] | undefined;
  readonly patchType?: 'JSONPatch';
  readonly patch?: string;
}

/** Past this total, the API server cuts every warning to 256 characters (kubernetes/apiserver pkg/endpoints/filters/warning.go). */
const WARNING_BUDGET = 4096;
const LONGEST_WARNING = 1024;
/** For the last warning, which counts those that were left out. */
const ROOM_FOR_REST = 64;
const MOST_CAUSES = 100;

/** kubectl hides the webhook's name on a 422, so each text carries ours. */
export function describe({ message, remedy, rule, preexisting }: Finding): string {
  return `${message} ${remedy} [ccm-guard ${rule}${preexisting ? '; the stored object has this fault too' : ''}]`;
}

export const describeWaived = ({ message, rule, reason }: WaivedFinding): string =>
  `${message} [ccm-guard ${rule}; waived: ${quote(reason)}]`;

/** kubectl shows the causes of a 422, and other clients its message, so both list every error. */
export function denial({ kind, name }: Resource, errors: readonly Finding[]): Status {
  const causes = errors.slice(0, MOST_CAUSES).map((error) => ({
    reason: 'FieldValueInvalid',
    field: printable(fieldOf(error.path)),
    message: printable(describe(error)),
  }));
  const lines = causes.map(({ field, message }) => `\n* ${field}: ${message}`);
  const more = errors.length > causes.length ? ` (the first ${causes.length} follow)` : '';
  const message = `${printable(kind)} ${quote(name)} has ${count(errors.length, 'error')}${more}:${lines.join('')}`;
  return { status: 'Failure', code: 422, reason: 'Invalid', message, details: { kind, name, causes } };
}

/** kubectl merges equal warnings across objects and drops any with a control character. */
export function fitWarnings(resource: Resource, texts: readonly string[]): string[] | undefined {
  if (texts.length === 0) return undefined;
  const subject = clip(printable(qualifiedName(resource)), 320);
  const line = (text: string): string => clip(printable(`${subject}: ${text}`), LONGEST_WARNING);
  const warnings: string[] = [];
  let room = WARNING_BUDGET - subject.length - ROOM_FOR_REST;
  for (const text of texts) {
    const warning = line(text);
    room -= warning.length;
    if (room < 0)
      return [
        ...warnings,
        line(`${count(texts.length - warnings.length, 'more warning')}; run ccm-guard check to see all.`),
      ];
    warnings.push(warning);
  }
  return warnings;
}
