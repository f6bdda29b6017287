import type { Provider } from '../service/provider.js';

export const providers: readonly Provider[] = [];
