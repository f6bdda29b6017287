import { SERVICE_CONTROLLER } from '../../service/ownership.js';
import type { Provider } from '../../service/provider.js';
import { statusHostname } from '../../service/status.js';
import { firewallRule } from './access.js';
import { doCcm } from './controller.js';
import { nodePorts } from './node-ports.js';
import { owner } from './owner.js';

export const digitalocean: Provider = {
  id: 'digitalocean',
  name: 'DigitalOcean',
  controllers: [doCcm],
  setups: [['do-ccm']],
  ownerSource: SERVICE_CONTROLLER,
  grammars: { hostname: statusHostname((text) => text.toLowerCase()), 'firewall-rule': firewallRule },
  checkers: [nodePorts],
  owner,
};
