import type { Context } from '../model/checker.js';
import { isBeingDeleted, type KubeObject } from '../model/object.js';
import { ifKnowable } from '../model/placeholder.js';
import type { Mutation } from '../service/mutation.js';
import { Service } from '../service/service.js';
import { ServiceDraft } from './draft.js';
import type { Owners } from './owners.js';

export interface Mutated {
  /** The very object that was given, if nothing changed. */
  readonly object: KubeObject;
  readonly notes: readonly string[];
}

/** Applies the mutations in turn. The input is never modified, and fields that we do not model are kept. */
export function mutateService(
  input: KubeObject,
  mutations: readonly Mutation[],
  owners: Owners,
  context: Context,
): Mutated {
  const notes: string[] = [];
  if (isBeingDeleted(input)) return { object: input, notes };
  const previous = context.old && new Service(context.old, context.manifest);
  let service = new Service(input, context.manifest);
  for (const mutation of mutations) {
    const draft = new ServiceDraft(service, previous, owners, context);
    const finished = ifKnowable(() => {
      mutation.apply(draft);
      return true;
    });
    notes.push(...draft.warnings);
    if (!finished || draft.object === service.object) continue;
    service = new Service(draft.object, context.manifest);
    notes.push(...draft.explanations);
  }
  return { object: service.object, notes };
}
