import { ownedIfClassless, SERVICE_CONTROLLER } from '../../service/ownership.js';
import type { Provider } from '../../service/provider.js';
import { statusHostname } from '../../service/status.js';
import { hcloudCcm } from './controller.js';
import { quotas } from './limits.js';
import { labelSelector } from './selector.js';

export const hetzner: Provider = {
  id: 'hetzner',
  name: 'Hetzner',
  controllers: [hcloudCcm],
  setups: [['hcloud-ccm']],
  ownerSource: SERVICE_CONTROLLER,
  grammars: { hostname: statusHostname(), 'label-selector': labelSelector },
  quotas,
  owner: (service, setup) => ownedIfClassless(service, setup, hcloudCcm, () => 'cloud'),
};
