import type { Provider } from '../service/provider.js';
import { aws } from './aws/index.js';
import { gcp } from './gcp/index.js';

export const providers: readonly Provider[] = [aws, gcp];
