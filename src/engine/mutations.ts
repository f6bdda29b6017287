import { providers } from '../providers/index.js';
import { defaultAnnotations } from '../service/default-annotations.js';
import type { Mutation } from '../service/mutation.js';

/** Every mutation, in the order in which they run. */
export const mutations: readonly Mutation[] = [
  defaultAnnotations,
  ...providers.flatMap((provider) => provider.mutations ?? []),
];
