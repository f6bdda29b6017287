import type { Severity } from '../model/finding.js';
import { entriesOf, type Field } from './field.js';
import type { Reading } from './launch.js';

export interface Reservation {
  readonly tool: string;
  readonly keys: readonly string[];
  /** Completes "so …". */
  readonly outcome: string;
  readonly severity?: Severity;
  /** The tool looks at the decoded value, so an empty one passes. */
  readonly allowsEmpty?: boolean;
}

const isEmpty = (value: unknown): boolean => !value || (typeof value === 'object' && Object.keys(value).length === 0);

/** Notes each KubeletConfiguration key that a tool keeps for itself. */
export function checkReservedKeys(config: Field, reservation: Reservation, reading: Reading): void {
  const { tool, keys, outcome, severity = 'error', allowsEmpty } = reservation;
  for (const [key, field] of entriesOf(config)) {
    if (!keys.includes(key) || (allowsEmpty && isEmpty(field.value))) continue;
    reading.toolProblems.push({
      ...field.locate(),
      severity,
      effect: 'refused',
      cause: key,
      message: `${tool} keeps ${key} for itself, so ${outcome}.`,
      remedy: `Remove ${key}.`,
    });
  }
}
