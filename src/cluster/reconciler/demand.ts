import { Invalid } from '../../grammar/spec.js';
import { isBeingDeleted } from '../../model/object.js';
import {
  derivedLabel,
  derivedLabelsIn,
  derivedSelector,
  NEXT_SELECTOR_KEY,
  SELECTOR_KEY,
} from '../../providers/aws/targets/derived-label.js';
import { listedGroups } from '../../providers/aws/targets/group-names.js';
import type { Service } from '../../service/service.js';

/** A label that is to be on exactly the nodes of some groups. */
export interface Demand {
  readonly label: string;
  readonly groups: readonly string[];
}

const selectorsOf = (service: Service): string[] =>
  [SELECTOR_KEY, NEXT_SELECTOR_KEY].flatMap((key) => service.annotation(key) ?? []);

/** What a mutated Service asks for. */
export function demandOf(service: Service): Demand | undefined {
  const groups = listedGroups(service);
  if (!groups || groups instanceof Invalid || isBeingDeleted(service.object)) return undefined;
  return selectorsOf(service).includes(derivedSelector(groups)) ? { label: derivedLabel(groups), groups } : undefined;
}

/** The derived labels that a Service's targets hang on, even if it no longer asks for them. */
export const labelsUsedBy = (service: Service): string[] => selectorsOf(service).flatMap(derivedLabelsIn);
