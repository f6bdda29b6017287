import type { Provider } from '../service/provider.js';
import { aws } from './aws/index.js';
import { azure } from './azure/index.js';
import { gcp } from './gcp/index.js';
import { metallb } from './metallb/index.js';

export const providers: readonly Provider[] = [aws, gcp, azure, metallb];
