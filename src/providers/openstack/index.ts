import { ownedIfClassless, SERVICE_CONTROLLER } from '../../service/ownership.js';
import type { Provider } from '../../service/provider.js';
import { statusHostname } from '../../service/status.js';
import { openstackCcm } from './controller.js';
import { subnetPattern } from './subnet-pattern.js';

export const openstack: Provider = {
  id: 'openstack',
  name: 'OpenStack',
  controllers: [openstackCcm],
  setups: [['openstack-ccm']],
  ownerSource: SERVICE_CONTROLLER,
  grammars: { hostname: statusHostname(), 'subnet-pattern': subnetPattern },
  owner: (service, setup) =>
    ownedIfClassless(service, setup, openstackCcm, ({ lbProvider }) =>
      lbProvider === 'ovn' || lbProvider === 'f5' ? lbProvider : 'amphora',
    ),
};
