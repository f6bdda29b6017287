import { providers } from '../providers/index.js';
import type { Mutation } from '../service/mutation.js';

/** Every mutation, in the order in which they run. */
export const mutations: readonly Mutation[] = providers.flatMap((provider) => provider.mutations ?? []);
