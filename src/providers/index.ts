import type { Provider } from '../service/provider.js';
import { aws } from './aws/index.js';
import { azure } from './azure/index.js';
import { digitalocean } from './digitalocean/index.js';
import { gcp } from './gcp/index.js';
import { hetzner } from './hetzner/index.js';
import { metallb } from './metallb/index.js';
import { openstack } from './openstack/index.js';

export const providers: readonly Provider[] = [aws, gcp, azure, openstack, hetzner, digitalocean, metallb];
