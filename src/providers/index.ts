import type { Provider } from '../service/provider.js';
import { aws } from './aws/index.js';

export const providers: readonly Provider[] = [aws];
